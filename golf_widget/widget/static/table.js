// node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n2) {
  n2 && n2.parentNode && n2.remove();
}
function m(r3, i3, f4, u3, o4) {
  var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t, __i: -1, __u: 0 };
  return !o4 && n.vnode && n.vnode(e3), e3;
}
function $(n2) {
  return n2.children;
}
function x(n2, t3) {
  this.props = n2, this.context = t3, this.__g = 0;
}
function S(n2, t3) {
  if (null != t3) {
    for (var r3; t3 < n2.__k.length; t3++) if ((r3 = n2.__k[t3]) && r3.__e) return r3.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S(n2.__, n2.__i + 1);
}
function C(t3) {
  (8 & t3.__g || (t3.__g |= 8, i.push(t3), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t3, r3, e3, l3, c3, a4, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a4 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a4, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a4, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
      return n2 && (e3.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, v3, d3, _3, g3, k2, b = i3.__k || y;
  for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b, l3, g3 = t3.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a4), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a4.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
  return r3.__e = _3, l3;
}
function H(n2, t3, r3, i3, f4) {
  var u3, o4, e3, l3, c3, a4, s3, p3, y2, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
  for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
  if (g3) {
    for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
      for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y2 = _3 + p3 >> 1] < o4.__i ? _3 = y2 + 1 : p3 = y2;
      a4[_3] = o4.__i, s3[u3] = _3 + 1;
    }
    for (_3 = a4.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k2[u3].__u |= 4);
  }
  if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
  return i3;
}
function I(n2, t3, r3, i3) {
  var f4, u3, o4, e3, l3;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t3;
    if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t3 = I(o4, t3, r3, false));
    return t3;
  }
  for (t3 && !t3.parentNode && (t3 = S(n2)) && !t3.parentNode && (t3 = null), e3 = n2.__e, l3 = t3; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
  for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t3) : r3.insertBefore(e3, t3 || null)), t3 = e3; (t3 = t3 && t3.nextSibling) && 8 == t3.nodeType && !t3.data.startsWith("$s"); ) ;
  return t3;
}
function A(n2, t3, r3, i3) {
  var f4, u3 = n2.key, o4 = n2.type, e3 = t3[r3], l3 = e3 && !(2 & e3.__u);
  if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
  if (i3 > (l3 ? 1 : 0)) {
    for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    for (f4 = r3 + 1; f4 < t3.length; f4++) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
  }
  return -1;
}
function O(n2, t3, r3) {
  null == r3 && (r3 = ""), "-" == t3[0] ? n2.setProperty(t3, r3) : n2[t3] = r3;
}
function P(n2, t3, r3, i3, f4) {
  var u3, o4;
  if ("style" == t3) if ("string" == typeof r3) n2.style.cssText = r3;
  else {
    if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t3 in i3) r3 && t3 in r3 || O(n2.style, t3);
    if (r3) for (t3 in r3) i3 && r3[t3] === i3[t3] || O(n2.style, t3, r3[t3]);
  }
  else if ("o" == t3[0] && "n" == t3[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t3] = r3, r3 && "function" == typeof i3 || (o4 = a[t3] || (a[t3] = T(t3)), (n2.__a || (n2.__a = {}))[t3] = c, u3 = t3 != (t3 = t3.replace(l, "$1")), (t3 = t3.slice(2))[0] < "a" && (t3 = t3.toLowerCase()), r3 ? n2.addEventListener(t3, o4, u3) : n2.removeEventListener(t3, o4, u3));
  else {
    if ("http://www.w3.org/2000/svg" == f4) t3 = t3.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t3 && "height" != t3 && "href" != t3 && "list" != t3 && "form" != t3 && "tabIndex" != t3 && "download" != t3 && "rowSpan" != t3 && "colSpan" != t3 && "role" != t3 && "popover" != t3 && t3 in n2) try {
      return void (n2[t3] = null == r3 ? "" : r3);
    } catch (n3) {
    }
    if ("function" == typeof r3) return;
    null == r3 || false === r3 && "-" != t3[4] ? n2.removeAttribute(t3) : n2.setAttribute(t3, "popover" == t3 && 1 == r3 ? "" : r3);
  }
}
function T(t3) {
  return function(r3) {
    var i3 = this.__e;
    if (i3) {
      if (i3 = i3[t3], null == r3[e]) r3[e] = c++;
      else if (r3[e] < this.__a[t3]) return;
      return i3(n.event ? n.event(r3) : r3);
    }
  };
}
function N(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, p3, v3, w2, d3, k2, b, m3, M, C3, j2, H2, I2, q, A3, O3, P3, T3, N2 = r3.type;
  if (r3.constructor !== h) return null;
  128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
  n: if ("function" == typeof N2) {
    v3 = e3.length;
    try {
      if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j2 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j2) : (r3.__c = w2 = new x(m3, j2), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
        if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j2), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j2)) {
          r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
            n2 && (n2.__ = r3);
          }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
          break n;
        }
        w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
          w2.componentDidUpdate(d3, k2, b);
        });
      } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
      w2.context = j2, w2.props = m3, w2.__P = t3, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do {
        w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
      } while (8 & w2.__g && --I2);
      M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f4, u3, o4, e3, l3, c3, a4), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
    } catch (t4) {
      if (e3.length = v3, r3.__v = null, c3 || o4) if (t4 && t4.then) {
        if (r3.__u |= 128 | c3, o4) {
          for (~(P3 = o4.indexOf(l3 || void 0)) || (P3 = o4.length); (T3 = o4[P3 - 1]) && 8 == T3.nodeType; ) P3--;
          for (; P3 < o4.length; P3++) if (T3 = o4[P3]) if (o4[P3] = null, A3) {
            if (T3 == O3) break;
          } else {
            if (8 != T3.nodeType) break;
            T3.data.startsWith("$s") && (O3 = V(A3 = T3));
          }
        }
        if (!A3) {
          for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
          A3 = l3;
        }
        (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
      } else o4 && o4.some(g);
      else r3.__e = i3.__e;
      r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
        n2 && (n2.__ = r3);
      }), t4 && t4.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t4, r3, i3);
    }
  } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a4, t3);
  return (s3 = n.diffed) && s3(r3), l3;
}
function V(n2, t3) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r3++;
      else if (n2.data.startsWith("/$s") && !--r3) return n2;
    }
    t3 && t3.push(n2);
  }
}
function z(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
}
function B(t3, r3, i3) {
  for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
  n.__c && n.__c(r3, t3), t3.some(function(r4) {
    try {
      t3 = r4.__h, r4.__h = [], t3.some(function(n2) {
        n2.call(r4);
      });
    } catch (t4) {
      n.__e(t4, r4.__v);
    }
  });
}
function D(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, y2, w2, _3, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
  if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
    for (s3 = 0; s3 < o4.length; s3++) if ((_3 = o4[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
      t3 = _3, o4[s3] = null;
      break;
    }
  }
  if (!t3) {
    if (m3 = a4.ownerDocument || document, !x3) return m3.createTextNode($2);
    t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a4), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
  }
  if (x3) {
    if (a4 = "template" == x3 && t3.content || t3, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a4.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_3 = t3.attributes[s3]).name] = _3.value;
    for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y2 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _3, u3);
    for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t3, s3, _3, M[s3], u3);
    h3 ? (l3 || y2 && (h3.__html == y2.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y2 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t3[s3] && P(t3, s3, b, M[s3], u3));
  } else M === $2 || l3 && t3.data == $2 || (t3.data = $2);
  return t3;
}
function E(t3, r3, i3, f4) {
  try {
    "function" == typeof t3 ? r3 ? r3.__x = t3(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t3(null)) : t3.current = r3;
  } catch (t4) {
    n.__e(t4, i3);
  }
}
function F(t3, r3, i3) {
  var f4, u3, o4, e3;
  if (n.unmount && n.unmount(t3), !(f4 = t3.ref) || f4.current && f4.current != t3.__e || E(f4, null, r3, t3), f4 = t3.__c) {
    if (f4.componentWillUnmount) try {
      f4.componentWillUnmount();
    } catch (t4) {
      n.__e(t4, r3);
    }
    f4.__P = f4.__n = null;
  }
  if (f4 = t3.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t3.type || i3 && !t3.props.__P);
  i3 || ((f4 = t3.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t3.__e && o4.some(g), g(u3), g(f4)), g(t3.__e)), t3.__e = t3.__c = t3.__ = null;
}
function G(n2, t3, r3) {
  return this.constructor(n2, r3);
}
function J(t3, r3) {
  var i3, f4, u3, o4;
  n.__ && n.__(t3, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t3 && 32 & t3.__u) ? null : r3.__k, r3.__k = m($, { children: [t3] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
}
function Q(n2) {
  function t3(n3) {
    var r3, i3;
    return this.getChildContext || (r3 = /* @__PURE__ */ new Set(), (i3 = {})[t3.__c] = this, this.getChildContext = function() {
      return i3;
    }, this.shouldComponentUpdate = function(n4) {
      this.props.value != n4.value && r3.forEach(function(n5) {
        n5.__g |= 4, C(n5);
      });
    }, this.sub = function(n4) {
      r3.add(n4);
      var t4 = n4.componentWillUnmount;
      n4.componentWillUnmount = function() {
        r3.delete(n4), t4 && t4.call(n4);
      };
    }), n3.children;
  }
  return t3.__c = "__cC" + s++, t3.__ = n2, t3.Provider = (t3.Consumer = function(n3, t4) {
    return n3.children(t4);
  }).contextType = t3, t3;
}
n = { __e: function(n2, t3, r3, i3) {
  for (var f4, o4, e3; t3 = t3.__; ) if ((f4 = t3.__c) && (t3 = f4.__v) && !(1 & f4.__g)) {
    f4.__g |= 4;
    try {
      if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
    } catch (t4) {
      n2 = t4;
    }
  }
  throw u = 0, n2;
} }, t = 0, r = function(n2) {
  return null != n2 && n2.constructor === h;
}, x.prototype.setState = function(n2, t3) {
  var r3 = this.__s;
  r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t3 && this.__k.push(t3), C(this)));
}, x.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n2, t3) {
  return n2.__v.__b - t3.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// node_modules/preact/hooks/dist/hooks.mjs
var t2;
var r2;
var u2;
var o2 = Object.is;
var i2 = 0;
var f2 = [];
var c2 = [];
var e2 = n;
var a2 = e2.__r;
var v2 = e2.diffed;
var l2 = e2.__c;
var h2 = e2.unmount;
function m2(n2) {
  var u3 = t2++;
  e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
  var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o4.__[u3] || (o4.__[u3] = {});
}
function s2(n2) {
  return i2 = 1, p2(D2, n2);
}
function p2(n2, t3, u3) {
  var i3, f4 = m2(2);
  return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t3) : D2(void 0, t3), function(n3) {
    var t4 = (f4.__N || f4.__)[0], r3 = f4.t(t4, n3);
    o2(t4, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
  }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t4, r3) {
    var u4 = this.__H;
    if (!u4) return true;
    var f5 = false, c3 = this.props != n3;
    if (u4.__.some(function(n4) {
      n4.__N && (f5 = true, o2(n4.__[0], n4.__N[0]) || (c3 = true));
    }), i3) {
      var e3 = i3.call(this, n3, t4, r3);
      return f5 ? e3 || c3 : e3;
    }
    return !f5 || c3;
  }))), f4.__;
}
function d2(n2, t3) {
  var u3 = m2(4);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = false, u3.__ = n2, u3.u = t3, r2.__h.push(u3));
}
function _2(n2) {
  return i2 = 5, A2(function() {
    return { current: n2 };
  }, []);
}
function A2(n2, t3) {
  var r3 = m2(7);
  return C2(r3.__H, t3) && (r3.__ = n2(), r3.__H = t3), r3.__;
}
function T2(n2) {
  var t3 = r2.context[n2.__c], u3 = m2(9);
  return u3.c = n2, t3 ? (null == u3.__ && (u3.__ = true, t3.sub(r2)), t3.props.value) : n2.__;
}
function x2(n2) {
  for (var t3, r3 = [], u3 = function() {
    try {
      z2(t3);
    } catch (u4) {
      n2 ? e2.__e(u4, { __: (t3 = t3.__P) && t3.__v }) : (t3.__c = function() {
        throw u4;
      }, r3.push(t3));
    }
  }; t3 = c2.shift(); ) u3();
  c2 = r3;
}
function O2() {
  var n2;
  do {
    for (x2(1); n2 = f2.shift(); ) {
      var t3 = n2.__H;
      if (n2.__P && t3) try {
        t3.__h.some(z2), t3.__h.some(B2), t3.__h = [];
      } catch (r3) {
        t3.__h = [], e2.__e(r3, n2.__v);
      }
    }
  } while (c2.length);
}
e2.__k = x2, e2.__r = function(n2) {
  a2 && a2(n2);
  var u3 = n2.__c, o4 = u3.__H;
  o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r2 = u3, t2 = 0;
}, e2.diffed = function(n2) {
  v2 && v2(n2);
  var t3 = n2.__c;
  t3 && t3.__H && (t3.__H.__h.length && k(f2.push(t3)), t3.__H.__.some(function(n3) {
    n3.u && (n3.__H = n3.u);
  })), r2 = null;
}, e2.__c = function(n2, t3) {
  t3.some(function(n3) {
    try {
      n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
        return !n4.__ || B2(n4);
      });
    } catch (t4) {
      n3.__h = [function() {
        throw t4;
      }];
    }
  }), l2 && l2(n2, t3);
}, e2.unmount = function(n2) {
  h2 && h2(n2);
  var t3, r3, u3 = n2.__c;
  u3 && u3.__H && (u3.__H.__.some(function(u4) {
    try {
      if (u4.__P && u4.__c) {
        if (void 0 === r3) {
          for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
          r3 = r3 && r3.__c;
        }
        u4.__P = r3, k(c2.push(u4));
      } else z2(u4);
    } catch (n3) {
      t3 = n3;
    }
  }), u3.__H = void 0, t3 && e2.__e(t3, u3.__v));
};
var P2 = "function" == typeof requestAnimationFrame;
function g2(n2) {
  var t3 = function() {
    clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
  }, r3 = setTimeout(t3, 35), u3 = P2 && requestAnimationFrame(t3);
}
function k(n2) {
  1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n2) {
  var t3 = n2.__c;
  "function" == typeof t3 && (n2.__c = void 0, t3());
}
function B2(n2) {
  n2.__c = n2.__();
}
function C2(n2, t3) {
  return !n2 || n2.length != t3.length || t3.some(function(t4, r3) {
    return !o2(t4, n2[r3]);
  });
}
function D2(n2, t3) {
  return "function" == typeof t3 ? t3(n2) : t3;
}

// src/kernel/store.ts
var Store = class {
  listeners = /* @__PURE__ */ new Set();
  subscribe(listener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
  changed() {
    for (const listener of this.listeners) listener();
  }
};
function useStore(store) {
  const [, redraw] = p2((count, _3) => count + 1, 0);
  d2(() => store.subscribe(() => redraw(void 0)), [store]);
}

// src/kernel/connection.ts
var BUSY_AFTER_MS = 1200;
var SILENT_AFTER_MS = 1e4;
var Connection = class extends Store {
  constructor(model) {
    super();
    this.model = model;
    this.receive();
    model.on("change:view", this.receive);
    model.on("comm_live_update", this.lose);
  }
  model;
  view;
  receipt;
  health = "well";
  client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  sent = 0;
  outbox = [];
  timer;
  get waiting() {
    return this.outbox.length > 0;
  }
  send = (action) => {
    if (this.health === "gone") return;
    if (!this.waiting) this.watch();
    this.outbox = [...this.outbox, { client: this.client, number: ++this.sent, action }];
    this.model.set("actions", this.outbox);
    this.model.save_changes();
    this.changed();
  };
  close() {
    clearTimeout(this.timer);
    this.model.off("change:view", this.receive);
    this.model.off("comm_live_update", this.lose);
  }
  receive = () => {
    ({ content: this.view, receipt: this.receipt } = this.model.get("view"));
    const taken = this.receipt.acks[this.client] ?? 0;
    this.outbox = this.outbox.filter((letter) => letter.number > taken);
    clearTimeout(this.timer);
    if (this.waiting) this.watch();
    this.report("well");
  };
  lose = () => {
    clearTimeout(this.timer);
    this.report("gone");
  };
  watch() {
    this.timer = setTimeout(() => {
      this.report("busy");
      this.timer = setTimeout(() => this.report("silent"), SILENT_AFTER_MS - BUSY_AFTER_MS);
    }, BUSY_AFTER_MS);
  }
  report(health) {
    this.health = health;
    this.changed();
  }
};

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f3 = /* @__PURE__ */ Symbol.for("pv");
var o3 = 0;
function a3(t3, e3, n2, u3, a4, i3) {
  e3 || (e3 = {});
  var c3, l3, p3 = e3;
  if ("ref" in p3 && "function" != typeof t3) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
  var s3 = { type: t3, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f3, __v: --o3, __i: -1, __u: 0 };
  return (a4 || i3) && (s3.__source = a4, s3.__self = i3), n.vnode && n.vnode(s3), s3;
}

// src/kernel/widget.tsx
function defineWidget(Root) {
  return () => {
    let kernel;
    return {
      initialize({ model }) {
        kernel = new Connection(model);
        return () => kernel.close();
      },
      render({ el }) {
        J(/* @__PURE__ */ a3(Root, { kernel }), el);
        return () => J(null, el);
      }
    };
  };
}

// src/cards/Pip.tsx
var SHAPES = {
  h: "M0 10C-2 6-9.5 1-9.5-4.4-9.5-7.6-7.3-9.5-4.8-9.5-2.4-9.5-.6-8 0-5.6.6-8 2.4-9.5 4.8-9.5 7.3-9.5 9.5-7.6 9.5-4.4 9.5 1 2 6 0 10Z",
  d: "M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5Z",
  s: "M0-10.5C2-6.5 9-2.5 9 2.4 9 5 7.2 6.7 4.9 6.7 3.2 6.7 1.8 5.9 1 4.5 1.1 7 1.9 8.8 3.6 10H-3.6C-1.9 8.8-1.1 7-1 4.5-1.8 5.9-3.2 6.7-4.9 6.7-7.2 6.7-9 5-9 2.4-9-2.5-2-6.5 0-10.5Z",
  c: "M-2.7-1.8A4.6 4.6 0 1 1 2.7-1.8 4.6 4.6 0 1 1 .9 4.2C1 7 1.9 8.8 3.6 10H-3.6C-1.9 8.8-1 7-.9 4.2A4.6 4.6 0 1 1-2.7-1.8Z"
};
function Pip({ suit, x: x3, y: y2, size, inverted }) {
  const transform = `translate(${x3} ${y2}) scale(${(inverted ? -1 : 1) * size / 20})`;
  return suit && /* @__PURE__ */ a3("path", { d: SHAPES[suit], transform, fill: "currentColor", stroke: "none" });
}

// src/cards/Court.tsx
var GOLD = "#e9b63f";
var SKIN = "#fbe3c8";
var LINEN = "#fffdf6";
var INK = "#2a2233";
var TRIM = "var(--golf-court-trim)";
function Head({ lips }) {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M46 42h10v9l-5 4-5-4z", fill: SKIN }),
    /* @__PURE__ */ a3("path", { d: "M41.5 27h19v9c0 6-4.5 10.5-9.5 10.5S41.5 42 41.5 36z", fill: SKIN }),
    /* @__PURE__ */ a3("path", { d: "M44.5 31.8q2-1.3 4 0m5 0q2-1.3 4 0M51 34l-1 4.2h2", fill: "none", "stroke-width": ".7" }),
    /* @__PURE__ */ a3("path", { d: "M46.6 34h.01m8.8 0h.01", "stroke-width": "2" }),
    /* @__PURE__ */ a3("path", { d: "M48.7 41.3q2.3 1.7 4.6 0", fill: "none", stroke: lips, "stroke-width": "1.3" })
  ] });
}
function Robe() {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M20 70c1-12 9-18 23-21h16c13 3 20 9 21 21z", fill: "currentColor" }),
    /* @__PURE__ */ a3("path", { d: "M42 50l9 5 9-5-2 20H43z", fill: TRIM }),
    /* @__PURE__ */ a3("path", { d: "M35 51.5l7-2.5 3 21h-7zm32 0L60 49l-4 21h7z", fill: GOLD }),
    /* @__PURE__ */ a3("path", { d: "M39.5 55h.01m.8 5h.01m.8 5h.01m21.4-10h.01m-1.2 5h.01m-1 5h.01", "stroke-width": "1.7" }),
    /* @__PURE__ */ a3("path", { d: "M26 68q1-8 6-11m43 11q-1-8-5-11", fill: "none", stroke: GOLD, "stroke-width": "1.2", "stroke-dasharray": "0 3" }),
    /* @__PURE__ */ a3("path", { d: "M50.5 60l2.7 4-2.7 4-2.7-4z", fill: GOLD, stroke: "none" })
  ] });
}
var FIGURES = {
  K: () => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M40 26c-4 7-2 12-5 17 0 4 5 5 8 3h16c3 2 8 1 8-3-3-5-1-10-5-17z", fill: "#d9d6dc" }),
    /* @__PURE__ */ a3(Robe, {}),
    /* @__PURE__ */ a3(Head, { lips: "#b5403f" }),
    /* @__PURE__ */ a3("path", { d: "M41.5 36c0 10 3 16 9.5 21 6.5-5 9.5-11 9.5-21-2 5-5 7.5-9.5 7.5S43.5 41 41.5 36z", fill: LINEN }),
    /* @__PURE__ */ a3("path", { d: "M51 39c-3-1-5 1-7 3 3 .5 5.5 0 7-1.5 1.5 1.5 4 2 7 1.5-2-2-4-4-7-3z", fill: LINEN, "stroke-width": ".6" }),
    /* @__PURE__ */ a3("path", { d: "M48 46l1 5m5-5l-1 5", "stroke-width": ".5" }),
    /* @__PURE__ */ a3("path", { d: "M41 22c0-10 20-10 20 0z", fill: "currentColor" }),
    /* @__PURE__ */ a3("path", { d: "M39.5 28L36 14l8.5 7L51 11l6.5 10 8.5-7-3.5 14z", fill: GOLD }),
    /* @__PURE__ */ a3("path", { d: "M38.8 24.5h24.4" }),
    /* @__PURE__ */ a3("path", { d: "M76 52V19l2.5-6 2.5 6v33z", fill: "#e3eaf2" }),
    /* @__PURE__ */ a3("path", { d: "M72 51h13v3H72zm5 3h3v10h-3z", fill: GOLD }),
    /* @__PURE__ */ a3("rect", { x: "74.5", y: "55.5", width: "7.5", height: "6", rx: "2.5", fill: SKIN })
  ] }),
  Q: () => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M41 24c-8 7-3 14-8 22-1 5 3 8 8 8h20c5 0 9-3 8-8-5-8 0-15-8-22z", fill: "#b4652c" }),
    /* @__PURE__ */ a3(Robe, {}),
    /* @__PURE__ */ a3("path", { d: "M42 49.5l4-1.5h10l4 1.5q-2 9-9 9t-9-9z", fill: SKIN }),
    /* @__PURE__ */ a3(Head, { lips: "#c8283c" }),
    /* @__PURE__ */ a3("path", { d: "M44.5 50.5q6.5 8 13 0", fill: "none", stroke: TRIM, "stroke-width": "2", "stroke-dasharray": "0 2.6" }),
    /* @__PURE__ */ a3("path", { d: "M40.5 36q-1-11 10.5-11t10.5 11Q59 29 51 27q-8 2-10.5 9z", fill: "#b4652c" }),
    /* @__PURE__ */ a3("path", { d: "M41 26l-3-9 6 4 2-7 5 6 5-6 2 7 6-4-3 9q-10-3-20 0z", fill: GOLD }),
    /* @__PURE__ */ a3("path", { d: "M38 16h.01M46 13h.01M56 13h.01M64 16h.01", stroke: "currentColor", "stroke-width": "3" }),
    /* @__PURE__ */ a3("path", { d: "M77 62q3-12 2-24m0 12q6-1 7-7-6 1-7 7z", fill: "#4f9a55", stroke: "#2c6636", "stroke-width": "1.1" }),
    /* @__PURE__ */ a3(
      "path",
      {
        d: "M76 30a3.2 3.2 0 1 1 6 0 3.2 3.2 0 1 1 2 5.5 3.2 3.2 0 1 1-5 3.5 3.2 3.2 0 1 1-5-3.5 3.2 3.2 0 1 1 2-5.5z",
        fill: "#ef7f8b"
      }
    ),
    /* @__PURE__ */ a3("circle", { cx: "79", cy: "34", r: "2.2", fill: GOLD }),
    /* @__PURE__ */ a3("rect", { x: "73.5", y: "56", width: "7", height: "5.5", rx: "2.5", fill: SKIN })
  ] }),
  J: () => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M40 26c-3 6-3 10-4 14 0 4 4 5 7 4h16c3 1 7 0 7-4-1-4-1-8-4-14z", fill: GOLD }),
    /* @__PURE__ */ a3(Robe, {}),
    /* @__PURE__ */ a3(Head, { lips: "#b5403f" }),
    /* @__PURE__ */ a3("path", { d: "M41 48l5-1.5 5 5 5-5 5 1.5-3 8-7-4.5-7 4.5z", fill: LINEN }),
    /* @__PURE__ */ a3("path", { d: "M55 21q2-11 16-10-2 9-16 10z", fill: LINEN }),
    /* @__PURE__ */ a3("path", { d: "M39 26c-8-7 4-11 13-10s17 5 11 10z", fill: "currentColor" }),
    /* @__PURE__ */ a3("path", { d: "M39.5 24.5h23V29h-23z", fill: TRIM }),
    /* @__PURE__ */ a3("circle", { cx: "57", cy: "25", r: "2.4", fill: GOLD }),
    /* @__PURE__ */ a3("path", { d: "M77.3 24h2.4v42h-2.4z", fill: "#b4652c" }),
    /* @__PURE__ */ a3("path", { d: "M78.5 12l3 8-3 5-3-5zm1.2 15q4 0 7-3 2.5 6 0 12-3-3-7-3z", fill: "#e3eaf2" }),
    /* @__PURE__ */ a3("rect", { x: "74.5", y: "55", width: "7.5", height: "6", rx: "2.5", fill: SKIN })
  ] })
};
function Court({ rank, suit }) {
  const Figure = FIGURES[rank];
  if (!Figure) return null;
  return /* @__PURE__ */ a3("g", { stroke: INK, "stroke-width": ".8", "stroke-linejoin": "round", "stroke-linecap": "round", children: [
    /* @__PURE__ */ a3("path", { d: "M29 7h64v81H71v45H7V52h22z", fill: "#fbf1d6", stroke: "#c9a24a" }),
    /* @__PURE__ */ a3(Figure, {}),
    /* @__PURE__ */ a3("g", { transform: "rotate(180 50 70)", children: /* @__PURE__ */ a3(Figure, {}) }),
    /* @__PURE__ */ a3("path", { d: "M19.5 67h61v6h-61z", fill: GOLD }),
    [28, 39, 50, 61, 72].map((x3) => /* @__PURE__ */ a3(Pip, { suit, x: x3, y: 70, size: 4 }, x3))
  ] });
}

// src/cards/names.ts
var SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
var RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
function readCard(card) {
  const last = card.slice(-1);
  return last in SUITS ? { rank: card.slice(0, -1), suit: last } : { rank: card, suit: null };
}
function spokenCard(card) {
  if (card === null) return "face down";
  const { rank, suit } = readCard(card);
  return `${RANKS[rank] ?? rank}${suit ? ` of ${SUITS[suit]}` : ""}`;
}
function points(value) {
  return String(value).replace("-", "−");
}
function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

// src/cards/ClassicFace.tsx
var sides = (...rows) => rows.flatMap((y2) => [
  [35.5, y2],
  [64.5, y2]
]);
var middle = (...rows) => rows.map((y2) => [50, y2]);
var PIPS = {
  A: middle(70),
  2: middle(32, 108),
  3: middle(32, 70, 108),
  4: sides(32, 108),
  5: [...sides(32, 108), ...middle(70)],
  6: sides(32, 70, 108),
  7: [...sides(32, 70, 108), ...middle(51)],
  8: [...sides(32, 70, 108), ...middle(51, 89)],
  9: [...sides(30, 57, 83, 110), ...middle(70)],
  10: [...sides(30, 57, 83, 110), ...middle(43.5, 96.5)]
};
function Rank({ rank, x: x3, y: y2, size }) {
  const squeezed = rank.length > 1 ? size * 0.86 : void 0;
  return /* @__PURE__ */ a3("text", { x: x3, y: y2, "font-size": size, textLength: squeezed, lengthAdjust: "spacingAndGlyphs", children: rank });
}
function ClassicFace({ card }) {
  const { rank, suit } = readCard(card);
  const spots = PIPS[rank];
  return /* @__PURE__ */ a3("svg", { class: "golf-classic", viewBox: "0 0 100 140", "aria-hidden": "true", children: [
    /* @__PURE__ */ a3("g", { class: "golf-classic-full", children: [
      spots?.map(([x3, y2]) => /* @__PURE__ */ a3(
        Pip,
        {
          suit,
          x: x3,
          y: y2,
          size: rank === "A" ? 48 : spots.length > 8 ? 18 : 21,
          inverted: y2 > 70
        },
        `${x3} ${y2}`
      )) ?? /* @__PURE__ */ a3(Court, { rank, suit }),
      [0, 180].map((turn) => /* @__PURE__ */ a3("g", { transform: `rotate(${turn} 50 70)`, children: [
        /* @__PURE__ */ a3(Rank, { rank, x: 15, y: 28, size: 28 }),
        /* @__PURE__ */ a3(Pip, { suit, x: 14.5, y: 41, size: 15 })
      ] }, turn))
    ] }),
    /* @__PURE__ */ a3("g", { class: "golf-classic-small", children: [
      /* @__PURE__ */ a3(Rank, { rank, x: 50, y: 64, size: 68 }),
      /* @__PURE__ */ a3(Pip, { suit, x: 50, y: 103, size: 50 })
    ] })
  ] });
}

// src/cards/Card.tsx
function CardFace({ card }) {
  if (card !== null) return /* @__PURE__ */ a3(ClassicFace, { card });
  return /* @__PURE__ */ a3("svg", { class: "golf-card-pattern", viewBox: "0 0 100 140", "aria-hidden": "true", children: [
    /* @__PURE__ */ a3("circle", { cx: "50", cy: "70", r: "26", fill: "#7c1526", stroke: "#f0d48a", "stroke-width": "2.5" }),
    /* @__PURE__ */ a3("path", { d: "M46 53v29M37 84q13-5 26 0", fill: "none", stroke: "#f0d48a", "stroke-width": "2.5", "stroke-linecap": "round" }),
    /* @__PURE__ */ a3("path", { d: "M46 53l18 7-18 7z", fill: "#f0d48a" })
  ] });
}
function Card({ card }) {
  return /* @__PURE__ */ a3("span", { class: "golf-card", "data-card": card ?? void 0, children: /* @__PURE__ */ a3("span", { class: "golf-card-sides", children: [
    /* @__PURE__ */ a3("span", { class: "golf-card-side golf-card-back", children: /* @__PURE__ */ a3(CardFace, { card: null }) }),
    card !== null && /* @__PURE__ */ a3("span", { class: "golf-card-side golf-card-front", "data-suit": readCard(card).suit, children: /* @__PURE__ */ a3(CardFace, { card }) })
  ] }) });
}

// src/shell/Icon.tsx
var PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  flag: "M8 20V4l10 4-10 4M4 20h10",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  keys: "M3 7h18v11H3zM7 11h.01M10.3 11h.01M13.7 11h.01M17 11h.01M8 14.5h8",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  scores: "M4 5h16v14H4zM4 10h16M10 5v14",
  step: "M6 6l9 6-9 6zM18 6v12",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
};
function Icon({ name }) {
  return /* @__PURE__ */ a3("svg", { class: "golf-icon", viewBox: "0 0 24 24", "aria-hidden": "true", children: /* @__PURE__ */ a3("path", { d: PATHS[name] }) });
}

// src/shell/Button.tsx
function singleClick(handler) {
  return (event) => {
    if (event.detail < 2) handler();
  };
}
function Button({ label, icon, look = "plain", disabled, repeats, onPress }) {
  const press2 = () => disabled || onPress();
  return /* @__PURE__ */ a3(
    "button",
    {
      type: "button",
      class: "golf-button",
      "data-look": look,
      "aria-label": label,
      "aria-disabled": disabled,
      title: icon && label,
      onClick: repeats ? press2 : singleClick(press2),
      children: [
        icon && /* @__PURE__ */ a3(Icon, { name: icon }),
        /* @__PURE__ */ a3("span", { class: "golf-button-label", children: label })
      ]
    }
  );
}

// src/board/Place.tsx
var OverlayContext = Q({});
var slotPlace = (seat, slot) => `slot-${seat}-${slot}`;
function findPlace(root, place) {
  return root.querySelector(`.golf-board [data-place="${place}"]`);
}
function Place({ place, label, steady, children }) {
  const { choices, marks, onChoose } = T2(OverlayContext);
  const choice = choices?.find((each) => each.place === place);
  const mark = marks?.find((each) => each.place === place);
  const shared = {
    class: "golf-place",
    "data-place": place,
    "data-marked": mark && "",
    "aria-label": [label, choice?.label, mark?.label].filter(Boolean).join(". ")
  };
  const content = /* @__PURE__ */ a3($, { children: [
    children,
    mark && /* @__PURE__ */ a3("span", { class: "golf-mark", children: mark.label })
  ] });
  if (!onChoose || !(choice || steady)) {
    return /* @__PURE__ */ a3("div", { ...shared, role: "img", children: content });
  }
  const choose = singleClick(() => choice && onChoose(choice));
  return /* @__PURE__ */ a3("button", { ...shared, type: "button", "data-move": choice?.move, "aria-disabled": !choice, onClick: choose, children: content });
}

// src/board/Piles.tsx
function Piles({ board: { stock, pile, hand } }) {
  const top = pile.at(-1);
  const under = pile.at(-2);
  return /* @__PURE__ */ a3("div", { class: "golf-piles", children: [
    /* @__PURE__ */ a3("div", { class: "golf-pile", children: [
      /* @__PURE__ */ a3(Place, { place: "stock", label: `Stock, ${stock} ${stock === 1 ? "card" : "cards"}`, steady: true, children: [
        stock > 1 && /* @__PURE__ */ a3("span", { class: "golf-under golf-under-stock", children: /* @__PURE__ */ a3(Card, { card: null }) }),
        stock > 0 && /* @__PURE__ */ a3(Card, { card: null })
      ] }),
      /* @__PURE__ */ a3("span", { "aria-hidden": "true", children: [
        "Stock ",
        /* @__PURE__ */ a3("b", { children: stock })
      ] })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-pile", children: [
      /* @__PURE__ */ a3(Place, { place: "pile", label: `Pile, ${top ? spokenCard(top) : "empty"}`, steady: true, children: [
        under && /* @__PURE__ */ a3("span", { class: "golf-under", children: /* @__PURE__ */ a3(Card, { card: under }) }),
        top && /* @__PURE__ */ a3(Card, { card: top })
      ] }),
      /* @__PURE__ */ a3("span", { "aria-hidden": "true", children: "Pile" })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-pile", children: [
      /* @__PURE__ */ a3(Place, { place: "hand", label: `In hand, ${hand ? spokenCard(hand) : "nothing"}`, children: hand && /* @__PURE__ */ a3(Card, { card: hand }) }),
      /* @__PURE__ */ a3("span", { "aria-hidden": "true", children: "In hand" })
    ] })
  ] });
}

// src/board/Seat.tsx
function Layout({ seat, index, steady }) {
  return /* @__PURE__ */ a3("div", { class: "golf-layout", children: [
    seat.columns.map((column, at) => /* @__PURE__ */ a3("span", { class: "golf-column", "data-pair": column.pair, style: { gridColumn: at + 1 }, children: /* @__PURE__ */ a3("span", { class: "golf-column-sum", children: [
      /* @__PURE__ */ a3("span", { class: "golf-unseen", children: [
        "Column ",
        at + 1,
        ": "
      ] }),
      column.pair && /* @__PURE__ */ a3("span", { class: "golf-column-word", children: "pair " }),
      column.points === null ? /* @__PURE__ */ a3("span", { class: "golf-unseen", children: "face down" }) : points(column.points)
    ] }) }, at)),
    seat.cards.map((card, at) => /* @__PURE__ */ a3("div", { style: { gridArea: `${Math.floor(at / 3) + 1} / ${at % 3 + 1}` }, children: /* @__PURE__ */ a3(Place, { place: slotPlace(index, at + 1), label: `Card ${at + 1}, ${spokenCard(card)}`, steady, children: /* @__PURE__ */ a3(Card, { card }) }) }, at))
  ] });
}
function Seat({ seat, index, toPlay, bottom }) {
  const state = toPlay ? "To play" : seat.out && "Out";
  return /* @__PURE__ */ a3("fieldset", { class: "golf-seat", "aria-label": seat.name, "data-seat": index, "data-to-play": toPlay, "data-out": seat.out, children: [
    /* @__PURE__ */ a3("div", { class: "golf-banner", children: [
      state && /* @__PURE__ */ a3("span", { class: "golf-banner-state", children: state }),
      /* @__PURE__ */ a3("span", { class: "golf-banner-player", children: [
        /* @__PURE__ */ a3("bdi", { class: "golf-banner-name", title: seat.name, children: seat.name }),
        seat.level && /* @__PURE__ */ a3("span", { class: "golf-banner-level", children: capital(seat.level) })
      ] }),
      /* @__PURE__ */ a3("span", { class: "golf-banner-figures", children: [
        /* @__PURE__ */ a3("span", { children: [
          "Showing ",
          /* @__PURE__ */ a3("b", { children: points(seat.showing) })
        ] }),
        /* @__PURE__ */ a3("span", { children: [
          "Total ",
          /* @__PURE__ */ a3("b", { children: points(seat.total) })
        ] })
      ] })
    ] }),
    /* @__PURE__ */ a3(Layout, { seat, index, steady: bottom })
  ] });
}

// src/board/Board.tsx
function Board({ board, ...overlay }) {
  const { seats, bottom, turn } = board;
  const [near, ...far] = seats.map((_3, offset) => {
    const index = (bottom + offset) % seats.length;
    const seat = seats[index];
    return seat && /* @__PURE__ */ a3(Seat, { seat, index, toPlay: index === turn, bottom: offset === 0 }, offset);
  });
  return /* @__PURE__ */ a3(OverlayContext.Provider, { value: overlay, children: /* @__PURE__ */ a3("div", { class: "golf-board golf-cloth", children: [
    /* @__PURE__ */ a3("div", { class: "golf-board-far", style: { "--golf-far-seats": far.length }, children: far }),
    /* @__PURE__ */ a3("div", { class: "golf-board-near", children: [
      /* @__PURE__ */ a3("div", { class: "golf-board-middle", children: [
        /* @__PURE__ */ a3("div", { class: "golf-board-call", children: board.last_turn && /* @__PURE__ */ a3("strong", { class: "golf-last-turn", children: "Last turn!" }) }),
        /* @__PURE__ */ a3(Piles, { board })
      ] }),
      near
    ] })
  ] }) });
}

// src/cards/Sentence.tsx
var CARD = /\{(\w+)\}/g;
function spokenLine({ who, text }) {
  return who + text.replace(CARD, (_3, card) => `the ${spokenCard(card)}`);
}
function Chip({ card }) {
  const { rank, suit } = readCard(card);
  return /* @__PURE__ */ a3("span", { class: "golf-chip", "data-suit": suit, role: "img", "aria-label": spokenCard(card), children: [
    rank,
    /* @__PURE__ */ a3("svg", { viewBox: "0 0 22 22", "aria-hidden": "true", children: /* @__PURE__ */ a3(Pip, { suit, x: 11, y: 11, size: 20 }) })
  ] });
}
function Sentence({ line }) {
  return /* @__PURE__ */ a3($, { children: [
    line.who && /* @__PURE__ */ a3("bdi", { class: "golf-who", children: line.who }),
    line.text.split(CARD).map((part, index) => index % 2 ? /* @__PURE__ */ a3(Chip, { card: part }, index) : part)
  ] });
}

// src/shell/focus.ts
function focused(node) {
  return node.getRootNode().activeElement ?? null;
}
function keepFocus(root) {
  let last = null;
  const enter = (event) => {
    last = event.target;
  };
  const leave = ({ target }) => queueMicrotask(() => {
    if (last === target && last?.isConnected && focused(root) !== last) last = null;
  });
  const observer = new MutationObserver(() => {
    if (last && !last.isConnected && document.activeElement === document.body) root.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", enter);
  root.addEventListener("focusout", leave);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener("focusin", enter);
    root.removeEventListener("focusout", leave);
    observer.disconnect();
  };
}

// src/shell/Frame.tsx
var HEALTH_NOTES = {
  well: null,
  busy: "The kernel is busy. Your move will be played as soon as it is free.",
  silent: "The kernel is not answering. It may still be busy; if it was restarted, run this cell again.",
  gone: "The kernel has stopped or restarted. Run this cell again to play."
};
var SCROLLING_KEYS = /* @__PURE__ */ new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
function overflows(panel) {
  return panel !== null && (panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth);
}
function Frame({ root, label, kernel, settings, data, announcement, onKey, children }) {
  const [dismissed, setDismissed] = s2(-1);
  const { error, revision } = kernel.receipt;
  const note = HEALTH_NOTES[kernel.health];
  d2(() => root.current ? keepFocus(root.current) : void 0, [root]);
  const suppressShortcuts = (on) => root.current?.toggleAttribute("data-lm-suppress-shortcuts", on);
  function onKeyDown(event) {
    const shortcut = event.ctrlKey || event.metaKey;
    suppressShortcuts(!shortcut);
    if (shortcut || event.altKey || event.key === "Tab") return;
    event.stopPropagation();
    const target = event.target;
    if (event.key !== "Escape" && target.matches("input, select, textarea")) return;
    const presses = target.matches("button") && (event.key === "Enter" || event.key === " ");
    if (presses && !event.repeat) return;
    const scrolls = SCROLLING_KEYS.has(event.key);
    if (scrolls && !presses && overflows(target.closest("[data-scrolls]"))) return;
    const heldDown = event.repeat && !event.key.startsWith("Arrow");
    if (heldDown || onKey(event.key) || scrolls) event.preventDefault();
  }
  const values = { ...Object.fromEntries(settings.map((each) => [each.name, each.value])), ...data };
  const attributes = Object.entries(values).map(([name, value]) => [`data-${name.replaceAll("_", "-")}`, `${value}`]);
  return /* @__PURE__ */ a3(
    "section",
    {
      ...Object.fromEntries(attributes),
      ref: root,
      class: "golf-widget",
      "aria-label": label,
      tabIndex: 0,
      "data-lm-suppress-shortcuts": "",
      "data-health": kernel.health,
      onKeyDown,
      onKeyUp: () => suppressShortcuts(true),
      onFocusIn: () => suppressShortcuts(true),
      children: [
        children,
        /* @__PURE__ */ a3("div", { class: "golf-notes", role: "alert", children: [
          note && /* @__PURE__ */ a3("div", { class: "golf-note", children: /* @__PURE__ */ a3("span", { class: "golf-note-text", children: note }) }),
          error && dismissed !== revision && /* @__PURE__ */ a3("div", { class: "golf-note", children: [
            /* @__PURE__ */ a3("span", { class: "golf-note-text", children: error }),
            /* @__PURE__ */ a3(Button, { icon: "close", label: "Dismiss", look: "icon", onPress: () => setDismissed(revision) })
          ] })
        ] }),
        /* @__PURE__ */ a3("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true", children: announcement })
      ]
    }
  );
}

// src/table/keys.ts
var PILE_KEYS = {
  stock: { stock: ["s"], pile: ["d", "p"] },
  deck: { stock: ["d"], pile: ["p"] }
};
function placeForKey(key, layout, seat) {
  if (/^[1-6]$/.test(key)) return slotPlace(seat, Number(key));
  return Object.entries(PILE_KEYS[layout] ?? {}).find(([, keys]) => keys.includes(key))?.[0];
}
var ARROWS = {
  arrowleft: (at) => at - at % 3 + (at + 2) % 3,
  arrowright: (at) => at - at % 3 + (at + 1) % 3,
  arrowup: (at) => (at + 3) % 6,
  arrowdown: (at) => (at + 3) % 6
};
function moveFocus(root, key, seat) {
  const arrow = ARROWS[key];
  if (!arrow) return false;
  const cards = [1, 2, 3, 4, 5, 6].map((slot) => findPlace(root, slotPlace(seat, slot)));
  const at = cards.indexOf(focused(root));
  cards[at < 0 ? 0 : arrow(at)]?.focus({ preventScroll: true });
  return true;
}

// src/table/MoveLog.tsx
function MoveLog({ session: { shown } }) {
  const entries = shown?.match.log.slice(0, shown.step.logged) ?? [];
  const list = _2(null);
  const following = _2(true);
  d2(() => {
    if (list.current && following.current) list.current.scrollTop = list.current.scrollHeight;
  }, [entries.length]);
  return /* @__PURE__ */ a3("div", { class: "golf-log", children: [
    /* @__PURE__ */ a3("h2", { class: "golf-log-title", children: "Moves" }),
    /* @__PURE__ */ a3(
      "ol",
      {
        ref: list,
        class: "golf-log-list",
        "aria-label": "Moves this hole",
        tabIndex: 0,
        "data-scrolls": true,
        onScroll: ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 60;
        },
        children: [
          entries.map(({ index, seat, line }, at) => /* @__PURE__ */ a3("li", { class: "golf-log-entry", "data-new-turn": seat !== entries[at - 1]?.seat, children: /* @__PURE__ */ a3(Sentence, { line }) }, index)),
          entries.length === 0 && /* @__PURE__ */ a3("li", { class: "golf-log-entry", children: "No moves yet." })
        ]
      }
    )
  ] });
}

// src/shell/Dialog.tsx
function Dialog({ title, shape = "narrow", footer, onClose, children }) {
  const ref = _2(null);
  d2(() => {
    const dialog = ref.current;
    const root = dialog?.closest(".golf-widget");
    if (!dialog || !root) return;
    const opener = focused(root);
    if (root.contains(opener)) {
      const first = dialog.querySelector("[data-look=primary], [data-look=item]") ?? dialog;
      first.focus({ preventScroll: true });
    }
    return () => {
      if (!dialog.contains(focused(root))) return;
      root.focus({ preventScroll: true });
      queueMicrotask(() => focused(root) === root && root.contains(opener) && opener?.focus({ preventScroll: true }));
    };
  }, []);
  function pressOutside(event) {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    if (event.detail < 2) onClose?.();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape and the Close button do the same
    /* @__PURE__ */ a3("div", { class: "golf-veil", "data-shape": shape, onMouseDown: pressOutside, children: /* @__PURE__ */ a3("div", { ref, class: "golf-dialog", role: "dialog", "aria-label": title, tabIndex: -1, children: [
      /* @__PURE__ */ a3("div", { class: "golf-dialog-head", children: [
        /* @__PURE__ */ a3("h2", { class: "golf-dialog-title", children: title }),
        onClose && /* @__PURE__ */ a3(Button, { icon: "close", label: "Close", look: "icon", onPress: onClose })
      ] }),
      /* @__PURE__ */ a3("div", { class: "golf-dialog-body", tabIndex: shape === "wide" ? 0 : void 0, "data-scrolls": true, children }),
      footer && /* @__PURE__ */ a3("div", { class: "golf-dialog-foot", children: footer })
    ] }) })
  );
}

// src/shell/Options.tsx
function Options({ label, value, options, onChange }) {
  const [group] = s2(() => `golf-${Math.random()}`);
  return /* @__PURE__ */ a3("div", { class: "golf-options", role: "radiogroup", "aria-label": label, children: [
    /* @__PURE__ */ a3("span", { class: "golf-options-label", children: label }),
    /* @__PURE__ */ a3("div", { class: "golf-options-row", children: options.map((option) => /* @__PURE__ */ a3("label", { class: "golf-option", children: [
      /* @__PURE__ */ a3("input", { type: "radio", name: group, checked: option.value === value, onChange: () => onChange(option.value) }),
      /* @__PURE__ */ a3("span", { children: option.label })
    ] }, option.label)) })
  ] });
}

// src/table/session.ts
function setting(view, name) {
  return String(view.settings.find((each) => each.name === name)?.value);
}

// src/table/Help.tsx
var VALUES = [
  [["2h"], "−2"],
  [["Ks"], "0"],
  [["Ad"], "1"],
  [["3c", "10d"], "3 to 10"],
  [["Js", "Qh"], "10"],
  [["9c", "9h"], "Pair: 0"]
];
function HowToPlay({ session }) {
  return /* @__PURE__ */ a3(Dialog, { title: "How to play", shape: "wide", onClose: session.close, children: [
    /* @__PURE__ */ a3("p", { class: "golf-help-text", children: [
      "You have six cards in three columns, and want the ",
      /* @__PURE__ */ a3("b", { children: "lowest" }),
      " total. Nobody may look at a face-down card."
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-values", children: VALUES.map(([cards, worth]) => /* @__PURE__ */ a3("div", { class: "golf-value", children: [
      /* @__PURE__ */ a3("span", { class: "golf-value-cards", role: "img", "aria-label": cards.map(spokenCard).join(", "), children: cards.map((card) => /* @__PURE__ */ a3(Card, { card }, card)) }),
      worth
    ] }, worth)) }),
    /* @__PURE__ */ a3("ol", { class: "golf-help-text golf-help-steps", children: [
      /* @__PURE__ */ a3("li", { children: [
        /* @__PURE__ */ a3("b", { children: "Open" }),
        " by turning up any two of your cards."
      ] }),
      /* @__PURE__ */ a3("li", { children: [
        /* @__PURE__ */ a3("b", { children: "On your turn" }),
        ", draw from the stock or take the pile's top card. It replaces one of your six, which goes on the pile. A card from the stock may be discarded instead."
      ] }),
      /* @__PURE__ */ a3("li", { children: [
        /* @__PURE__ */ a3("b", { children: "Make pairs." }),
        " Two cards of one rank in a column score 0, even twos. Rows do not pair."
      ] }),
      /* @__PURE__ */ a3("li", { children: [
        /* @__PURE__ */ a3("b", { children: "Go out" }),
        " by having all six face up. Everyone else gets one last turn, then all cards are turned up and scored."
      ] }),
      /* @__PURE__ */ a3("li", { children: [
        /* @__PURE__ */ a3("b", { children: "Win" }),
        " with the lowest total after the last hole."
      ] })
    ] }),
    /* @__PURE__ */ a3("p", { class: "golf-help-text", children: "Whatever you can click has a yellow edge. If in doubt, ask for a hint." })
  ] });
}
function KeyList({ session }) {
  const piles = PILE_KEYS[setting(session.view, "key_layout")];
  const rows = [
    [piles?.stock ?? [], "Draw from the stock"],
    [piles?.pile ?? [], "Take the pile's card, or discard on it"],
    [["1 to 6"], "Choose one of your cards"],
    [["arrows"], "Move among your cards"],
    [["enter", "space"], "Choose that card, or go on to the next hole"],
    [["u"], "Undo"],
    [["h"], "Hint"],
    [["esc"], "Close a panel"],
    [["?"], "List the keys"]
  ];
  return /* @__PURE__ */ a3(Dialog, { title: "Keys", onClose: session.close, children: /* @__PURE__ */ a3("dl", { class: "golf-keys", children: rows.map(([keys, does]) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("dt", { children: keys.map((key) => /* @__PURE__ */ a3("kbd", { children: capital(key) }, key)) }),
    /* @__PURE__ */ a3("dd", { children: does })
  ] }, does)) }) });
}

// src/table/MatchForm.tsx
var PERSON = "person";
var person = (name) => ({ name, level: null });
var computer = (level) => ({ name: "", level });
var MODES = [
  { value: 1, label: "Computer", seats: [person("You"), ...Array(3).fill(computer("standard"))] },
  { value: 2, label: "Friends", seats: [person("Player 1"), person("Player 2")] },
  { value: 0, label: "Watch", seats: [computer("expert"), computer("hard")] }
];
function SeatRow({ number, seat, levels, onChange, onRemove }) {
  return /* @__PURE__ */ a3("div", { class: "golf-form-seat", children: [
    /* @__PURE__ */ a3(
      "select",
      {
        class: "golf-field",
        "aria-label": `Seat ${number}`,
        value: seat.level ?? PERSON,
        onChange: ({ currentTarget: { value } }) => onChange(value === PERSON ? person(`Player ${number}`) : computer(value)),
        children: [
          /* @__PURE__ */ a3("option", { value: PERSON, children: "Person" }),
          levels.map((level) => /* @__PURE__ */ a3("option", { value: level, children: [
            capital(level),
            " computer"
          ] }, level))
        ]
      }
    ),
    seat.level === null && /* @__PURE__ */ a3(
      "input",
      {
        class: "golf-field",
        "aria-label": `Name in seat ${number}`,
        value: seat.name,
        onInput: ({ currentTarget }) => onChange(person(currentTarget.value))
      }
    ),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "close",
        label: `Remove seat ${number}`,
        disabled: !onRemove,
        onPress: () => onRemove?.()
      }
    )
  ] });
}
function MatchForm({ session: { view, decision, send } }) {
  const { form } = view;
  const [seats, setSeats] = s2(form.seats);
  const [holes, setHoles] = s2(form.holes);
  const people = seats.filter((seat) => seat.level === null).length;
  const added = seats.at(-1)?.level;
  const deal = () => send({ type: "start", decision, seats, holes });
  return /* @__PURE__ */ a3("div", { class: "golf-form", children: [
    /* @__PURE__ */ a3(
      Options,
      {
        label: "Play",
        value: Math.min(people, 2),
        options: MODES,
        onChange: (value) => setSeats(MODES.find((mode) => mode.value === value)?.seats ?? seats)
      }
    ),
    /* @__PURE__ */ a3("div", { class: "golf-options", children: [
      /* @__PURE__ */ a3("span", { class: "golf-options-label", children: "Seats" }),
      /* @__PURE__ */ a3("div", { class: "golf-form-seats", children: [
        seats.map((seat, at) => /* @__PURE__ */ a3(
          SeatRow,
          {
            number: at + 1,
            seat,
            levels: form.levels,
            onChange: (changed) => setSeats(seats.with(at, changed)),
            onRemove: seats.length > 2 ? () => setSeats(seats.toSpliced(at, 1)) : void 0
          },
          at
        )),
        seats.length < 4 && /* @__PURE__ */ a3(
          Button,
          {
            icon: "plus",
            label: "Add a player",
            onPress: () => setSeats([...seats, added ? computer(added) : person(`Player ${seats.length + 1}`)])
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ a3(
      Options,
      {
        label: "Holes",
        value: holes,
        options: form.hole_choices.map((value) => ({ value, label: `${value}` })),
        onChange: setHoles
      }
    ),
    /* @__PURE__ */ a3(Button, { look: "primary", label: "Deal", onPress: deal })
  ] });
}

// src/table/StatusBar.tsx
function GoOn({ session: { shown, prompt, command, open } }) {
  if (prompt?.can_go_on) {
    return /* @__PURE__ */ a3(Button, { look: "primary", label: prompt.fault ? "Try again" : "Next hole", onPress: () => command("go_on") });
  }
  return prompt && shown?.match.winners.length ? /* @__PURE__ */ a3(Button, { look: "primary", label: "New match", onPress: () => open("form") }) : null;
}
function StatusBar({ session }) {
  const { shown, prompt } = session;
  const line = prompt?.status ?? shown?.step.line;
  const discard = prompt?.choices.find((choice) => choice.move === "discard");
  return /* @__PURE__ */ a3("div", { class: "golf-status", children: [
    /* @__PURE__ */ a3("p", { class: "golf-status-line", children: line && /* @__PURE__ */ a3(Sentence, { line }) }),
    discard && /* @__PURE__ */ a3(Button, { look: "primary", label: "Discard it", onPress: () => session.choose(discard) }),
    prompt?.can_put_back && /* @__PURE__ */ a3(Button, { label: "Put it back", onPress: () => session.command("undo") }),
    /* @__PURE__ */ a3(GoOn, { session }),
    prompt?.fault && /* @__PURE__ */ a3("pre", { class: "golf-status-fault", role: "alert", children: prompt.fault })
  ] });
}

// src/table/Scorecard.tsx
function Hands({ board, scores }) {
  return /* @__PURE__ */ a3("div", { class: "golf-hands", children: board.seats.map((seat, index) => /* @__PURE__ */ a3("div", { class: "golf-hand", children: [
    /* @__PURE__ */ a3("span", { class: "golf-hand-head", children: [
      /* @__PURE__ */ a3("bdi", { class: "golf-score-name", title: seat.name, children: seat.name }),
      /* @__PURE__ */ a3("b", { children: points(scores[index] ?? 0) })
    ] }),
    /* @__PURE__ */ a3(Layout, { seat, index })
  ] }, index)) });
}
function Holes({ board, scores, winners }) {
  const holes = Array.from({ length: board.holes }, (_3, at) => at);
  const scroller = _2(null);
  d2(() => {
    const latest = scroller.current?.querySelector("[data-latest=true]")?.getBoundingClientRect();
    const totals = scroller.current?.querySelector("td:last-child")?.getBoundingClientRect();
    if (latest && totals) scroller.current?.scrollBy(latest.right - totals.left, 0);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    /* @__PURE__ */ a3("div", { ref: scroller, class: "golf-scores-scroll", tabIndex: 0, "data-scrolls": true, children: /* @__PURE__ */ a3("table", { class: "golf-scores", "aria-label": "Scores hole by hole", children: [
      /* @__PURE__ */ a3("thead", { children: /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "col", children: "Hole" }),
        holes.map((at) => /* @__PURE__ */ a3("th", { scope: "col", children: at + 1 }, at)),
        /* @__PURE__ */ a3("th", { scope: "col", children: "Total" })
      ] }) }),
      /* @__PURE__ */ a3("tbody", { children: board.seats.map((seat, index) => /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "row", children: /* @__PURE__ */ a3("span", { class: "golf-scores-player", children: [
          /* @__PURE__ */ a3("bdi", { class: "golf-score-name", title: seat.name, children: seat.name }),
          winners.includes(index) && /* @__PURE__ */ a3("span", { class: "golf-winner", children: "Winner" })
        ] }) }),
        holes.map((at) => {
          const score = scores[at]?.[index];
          return /* @__PURE__ */ a3("td", { "data-latest": at === scores.length - 1, children: score !== void 0 && points(score) }, at);
        }),
        /* @__PURE__ */ a3("td", { children: points(seat.total) })
      ] }, index)) })
    ] }) })
  );
}
function Scorecard({ session }) {
  const { shown, prompt, close } = session;
  if (!shown) return null;
  const { board } = shown.step;
  const finished = board.scored && prompt;
  const scores = shown.match.scores.slice(0, board.scored ? board.hole : board.hole - 1);
  const winners = finished ? shown.match.winners : [];
  const footer = finished && /* @__PURE__ */ a3($, { children: [
    winners.length > 0 && /* @__PURE__ */ a3(Button, { label: "Replay this deal", onPress: () => session.command("replay") }),
    /* @__PURE__ */ a3(GoOn, { session })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title: finished ? spokenLine(prompt.status) : "Scorecard", shape: "wide", footer, onClose: close, children: [
    board.scored && /* @__PURE__ */ a3(Hands, { board, scores: scores.at(-1) ?? [] }),
    /* @__PURE__ */ a3(Holes, { board, scores, winners })
  ] });
}

// src/table/panels.tsx
function Menu({ session: { open, close, command } }) {
  return /* @__PURE__ */ a3(Dialog, { title: "Menu", shape: "menu", onClose: close, children: [
    /* @__PURE__ */ a3(Button, { look: "item", label: "New match", onPress: () => open("form") }),
    /* @__PURE__ */ a3(Button, { look: "item", label: "Replay this deal", onPress: () => command("replay") }),
    /* @__PURE__ */ a3(Button, { look: "item", label: "Move log", onPress: () => open("log") }),
    /* @__PURE__ */ a3(Button, { look: "item", label: "Table settings", onPress: () => open("settings") }),
    /* @__PURE__ */ a3(Button, { look: "item", label: "How to play", onPress: () => open("help") }),
    /* @__PURE__ */ a3(Button, { look: "item", label: "Keys", onPress: () => open("keys") })
  ] });
}
function Settings({ session: { view, send, close } }) {
  return /* @__PURE__ */ a3(Dialog, { title: "Table settings", onClose: close, footer: /* @__PURE__ */ a3(Button, { look: "primary", label: "Done", onPress: close }), children: view.settings.map(({ name, ...shown }) => /* @__PURE__ */ a3(Options, { ...shown, onChange: (value) => send({ type: "configure", name, value }) }, name)) });
}
function NewMatch({ session }) {
  return /* @__PURE__ */ a3(Dialog, { title: "New match", onClose: session.close, children: /* @__PURE__ */ a3(MatchForm, { session }) });
}
function Log({ session }) {
  return /* @__PURE__ */ a3(Dialog, { title: "Move log", onClose: session.close, children: /* @__PURE__ */ a3(MoveLog, { session }) });
}
var PANELS = {
  menu: Menu,
  form: NewMatch,
  settings: Settings,
  log: Log,
  scorecard: Scorecard,
  help: HowToPlay,
  keys: KeyList
};

// src/table/Toolbar.tsx
function Toolbar({ session }) {
  const { shown, prompt, playback, command, open } = session;
  if (!shown) return null;
  const { hole, holes } = shown.step.board;
  return /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
    /* @__PURE__ */ a3("span", { class: "golf-toolbar-hole", children: [
      /* @__PURE__ */ a3(Icon, { name: "flag" }),
      "Hole ",
      hole,
      " of ",
      holes
    ] }),
    /* @__PURE__ */ a3("span", { class: "golf-keyboard", children: [
      /* @__PURE__ */ a3(Icon, { name: "keys" }),
      /* @__PURE__ */ a3("span", { class: "golf-keyboard-off", children: "Click the table to use keys" }),
      /* @__PURE__ */ a3("span", { class: "golf-keyboard-on", children: "Keys on: ? lists them" })
    ] }),
    shown.match.watching ? /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: playback.paused ? "play" : "pause",
          label: playback.paused ? "Play" : "Pause",
          onPress: () => playback.setPaused(!playback.paused)
        }
      ),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: "step",
          label: "Step",
          repeats: true,
          disabled: !playback.busy,
          onPress: () => {
            playback.setPaused(true);
            playback.next();
          }
        }
      )
    ] }) : /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: "undo",
          label: "Undo",
          repeats: true,
          disabled: !shown.match.prompt.can_undo,
          onPress: () => command("undo")
        }
      ),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: "hint",
          label: "Hint",
          disabled: !prompt?.choices.length,
          onPress: () => command("hint")
        }
      )
    ] }),
    /* @__PURE__ */ a3(Button, { look: "tool", icon: "scores", label: "Scorecard", onPress: () => open("scorecard") }),
    /* @__PURE__ */ a3(Button, { look: "tool", icon: "menu", label: "Menu", onPress: () => open("menu") })
  ] });
}

// src/table/useChooser.ts
function useChooser(kernel, decision, prompt) {
  const last = _2(null);
  function choose(choice) {
    if (kernel.waiting && last.current?.decision === decision) {
      last.current.next = choice;
      return;
    }
    last.current = { decision };
    kernel.send({ type: "play", decision, move: choice.move });
  }
  d2(() => {
    const next = last.current?.decision === decision - 1 && last.current.next;
    if (next && prompt?.choices.some(({ place, move }) => place === next.place && move === next.move)) choose(next);
  }, [decision]);
  return choose;
}

// src/board/flights.ts
var EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
function fly(root, flights, duration, stagger = 0) {
  if (duration === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
  return flights.flatMap(({ start, to, turns }, index) => {
    const place = findPlace(root, to);
    const card = place?.querySelector(":scope > .golf-card");
    const from = findPlace(root, start)?.getBoundingClientRect();
    const end = place?.getBoundingClientRect();
    if (!card?.firstElementChild || !from || !end?.width) return [];
    const timing = { duration, delay: index * stagger, easing: EASING, fill: "backwards" };
    const away = `translate(${from.x - end.x}px, ${from.y - end.y}px) scale(${from.width / end.width})`;
    const travel = card.animate({ transform: [away, "none"] }, timing);
    card.dataset.flying = "";
    travel.onfinish = travel.oncancel = () => {
      if (card.getAnimations().every((each) => each instanceof CSSTransition)) delete card.dataset.flying;
    };
    if (!turns) return [travel];
    return [travel, card.firstElementChild.animate({ transform: ["rotateY(-180deg)", "rotateY(0)"] }, timing)];
  });
}

// src/table/playback.ts
var PACE = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
var TIMES = {
  deal: { flight: 320, stagger: 22, hold: 900 },
  flip: { flight: 320, stagger: 0, hold: 340 },
  stock: { flight: 340, stagger: 0, hold: 700 },
  pile: { flight: 340, stagger: 0, hold: 700 },
  swap: { flight: 420, stagger: 90, hold: 750 },
  discard: { flight: 340, stagger: 0, hold: 600 },
  turn: { flight: 0, stagger: 0, hold: 0 },
  undo: { flight: 260, stagger: 0, hold: 0 },
  reveal: { flight: 520, stagger: 0, hold: 1700 },
  score: { flight: 0, stagger: 0, hold: 0 }
};
var LEAST_REVEAL_MS = 500;
var Playback = class extends Store {
  /** The step on show, and what was said in getting to it from the step drawn before. */
  step;
  said = [];
  /** False for a step that was already over when this view opened. */
  animate = false;
  pace = 1;
  /** Paused, no further step starts. Frozen, the cards in the air stop as well. */
  paused = false;
  freezes = 0;
  flights = [];
  queue = [];
  seen = -1;
  wait = 0;
  timer;
  get busy() {
    return this.queue.length > 0;
  }
  /** Queue the steps not seen yet, or with `skip` go straight to the last. */
  receive(steps, skip) {
    const fresh = steps.filter((step) => step.id > this.seen).slice(skip ? -1 : 0);
    const [first] = fresh;
    if (!first) return;
    const missed = first.id !== this.seen + 1;
    const cuts = !this.busy || missed || first.kind === "deal" || first.kind === "undo";
    this.seen = first.id + fresh.length - 1;
    this.animate = !skip;
    this.queue = cuts ? fresh : [...this.queue, ...fresh];
    if (cuts) this.next();
  }
  /** Show the next step now. */
  next = () => {
    this.stop();
    this.said = [];
    do {
      const step = this.queue.shift();
      if (!step) break;
      this.step = step;
      this.said.push(step.line);
      this.wait = Math.max(TIMES[step.kind].hold * this.pace, step.kind === "reveal" ? LEAST_REVEAL_MS : 0);
    } while (this.wait === 0 && !this.paused);
    this.run();
    this.changed();
  };
  /** Take charge of the present step's animations, ending those of the step before. */
  track(start) {
    for (const flight of this.flights) flight.cancel();
    this.flights = start();
    if (this.freezes) this.holdFlights();
  }
  setPaused(paused) {
    this.paused = paused;
    this.stop();
    this.run();
    this.changed();
  }
  /** Stop everything where it is, until the function returned is called. */
  freeze() {
    this.freezes += 1;
    this.stop();
    this.holdFlights();
    return () => {
      this.freezes -= 1;
      if (this.freezes) return;
      for (const flight of this.flights) if (flight.playState === "paused") flight.play();
      this.run();
    };
  }
  close() {
    this.queue = [];
    this.stop();
    this.track(() => []);
  }
  holdFlights() {
    for (const flight of this.flights) if (flight.playState === "running") flight.pause();
  }
  run() {
    if (!this.busy || this.paused || this.freezes) return;
    this.timer = { id: setTimeout(this.next, this.wait), since: performance.now() };
  }
  stop() {
    if (!this.timer) return;
    clearTimeout(this.timer.id);
    this.wait = Math.max(0, this.wait - (performance.now() - this.timer.since));
    this.timer = void 0;
  }
};

// src/table/usePlayback.ts
function usePlayback(root, match, speed) {
  const pace = PACE[speed] ?? 1;
  const [playback] = s2(() => {
    const opened = new Playback();
    opened.pace = pace;
    if (match) opened.receive(match.steps, !match.watching);
    return opened;
  });
  useStore(playback);
  playback.pace = pace;
  if (match && !match.watching) playback.paused = false;
  if (match) playback.receive(match.steps, false);
  const { step } = playback;
  d2(() => {
    const element = root.current;
    if (!element || !step || !playback.animate) return;
    const { flight, stagger } = TIMES[step.kind];
    playback.track(() => fly(element, step.flights, flight * playback.pace, stagger * playback.pace));
  }, [step]);
  d2(() => () => playback.close(), []);
  return playback;
}

// src/table/Welcome.tsx
var FAN = [null, "2d", "Ac", "Qh", "Ks"];
function Welcome({ session }) {
  return /* @__PURE__ */ a3("div", { class: "golf-welcome golf-cloth", children: [
    /* @__PURE__ */ a3("div", { class: "golf-welcome-title", children: [
      /* @__PURE__ */ a3("div", { class: "golf-fan", "aria-hidden": "true", children: FAN.map((card, at) => /* @__PURE__ */ a3("span", { style: { rotate: `${(at - 2) * 15}deg` }, children: /* @__PURE__ */ a3(Card, { card }) }, card)) }),
      /* @__PURE__ */ a3("h2", { class: "golf-welcome-name", children: "Golf" }),
      /* @__PURE__ */ a3("p", { class: "golf-welcome-motto", children: "Six cards each. Lowest score wins." }),
      /* @__PURE__ */ a3("div", { class: "golf-welcome-links", children: [
        /* @__PURE__ */ a3(Button, { label: "How to play", onPress: () => session.open("help") }),
        /* @__PURE__ */ a3(Button, { label: "Table settings", onPress: () => session.open("settings") })
      ] })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-welcome-form", children: [
      /* @__PURE__ */ a3("h2", { class: "golf-dialog-title", children: "New match" }),
      /* @__PURE__ */ a3(MatchForm, { session })
    ] })
  ] });
}

// src/table/Table.tsx
function press(session, root, key) {
  const { shown, prompt } = session;
  if (!shown) return false;
  const seat = shown.step.board.turn ?? shown.step.board.bottom;
  const place = placeForKey(key, setting(session.view, "key_layout"), seat);
  if (place) {
    const choice = prompt?.choices.find((each) => each.place === place);
    if (choice) session.choose(choice);
  } else if (key === "u") {
    if (shown.match.prompt.can_undo) session.command("undo");
  } else if (key === "h") {
    if (prompt?.choices.length) session.command("hint");
  } else if (key === "enter" && prompt?.can_go_on) session.command("go_on");
  else if (key === "?") session.open("keys");
  else return moveFocus(root, key, seat);
  return true;
}
function Table({ kernel }) {
  useStore(kernel);
  const { view, send } = kernel;
  const root = _2(null);
  const playback = usePlayback(root, view.match, setting(view, "speed"));
  const { step } = playback;
  const shown = view.match && step ? { match: view.match, step } : null;
  const prompt = shown && !playback.busy ? shown.match.prompt : null;
  const decision = view.match?.steps.at(-1)?.id ?? 0;
  const choose = useChooser(kernel, decision, prompt);
  const [opened, setOpened] = s2(null);
  const [scoreSeen, setScoreSeen] = s2(0);
  const asked = opened && (opened.name !== "form" || opened.decision === decision) ? opened.name : null;
  const panel = asked ?? (step?.kind === "score" && step.id !== scoreSeen ? "scorecard" : null);
  d2(() => panel ? playback.freeze() : void 0, [panel]);
  const session = {
    view,
    playback,
    shown,
    prompt,
    decision,
    send,
    choose,
    command(name) {
      setOpened(null);
      send({ type: "command", decision, name });
    },
    open: (name) => setOpened({ name, decision }),
    close() {
      setOpened(null);
      if (step?.kind === "score") setScoreSeen(step.id);
    }
  };
  function onKey(key) {
    if (!panel) return root.current !== null && press(session, root.current, key.toLowerCase());
    if (key === "Escape") session.close();
    else if (key === "Enter" && panel === "scorecard" && prompt?.can_go_on) session.command("go_on");
    else return false;
    return true;
  }
  const Panel = panel && PANELS[panel];
  const ready = !kernel.waiting && !playback.busy;
  const lines = prompt ? [...playback.said, prompt.status] : playback.said;
  return /* @__PURE__ */ a3(
    Frame,
    {
      root,
      label: "Golf table",
      kernel,
      settings: view.settings,
      data: { decision, ready },
      announcement: lines.map(spokenLine).join(" "),
      onKey,
      children: [
        /* @__PURE__ */ a3("div", { class: "golf-table", inert: panel !== null, children: shown ? /* @__PURE__ */ a3($, { children: [
          /* @__PURE__ */ a3(Toolbar, { session }),
          /* @__PURE__ */ a3(Board, { board: shown.step.board, choices: prompt?.choices, marks: prompt?.marks, onChoose: session.choose }),
          /* @__PURE__ */ a3(StatusBar, { session }),
          /* @__PURE__ */ a3("div", { class: "golf-side", children: /* @__PURE__ */ a3(MoveLog, { session }) })
        ] }) : /* @__PURE__ */ a3(Welcome, { session }) }),
        Panel && /* @__PURE__ */ a3(Panel, { session })
      ]
    }
  );
}

// src/widgets/table.tsx
var table_default = defineWidget(Table);
export {
  table_default as default
};
