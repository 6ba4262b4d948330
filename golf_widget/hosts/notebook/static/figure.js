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

// src/cards/names.ts
var JOKER = "Jk";
var SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades", r: "red", b: "black" };
var RANKS = { A: "ace", J: "jack", Q: "queen", K: "king", [JOKER]: "joker" };
function readCard(card) {
  const last = card.slice(-1);
  return last in SUITS ? { rank: card.slice(0, -1), suit: last } : { rank: card, suit: null };
}
function spokenCard(card) {
  if (card === null) return "face down";
  const { rank, suit } = readCard(card);
  const name = RANKS[rank] ?? rank;
  if (!suit) return name;
  return rank === JOKER ? `${SUITS[suit]} ${name}` : `${name} of ${SUITS[suit]}`;
}
function points(value) {
  return String(value).replace("-", "−");
}
function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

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

// src/cards/symbols.tsx
function Rank({ rank, x: x3, y: y2, size }) {
  const squeezed = rank.length > 1 ? size * 0.86 : void 0;
  return /* @__PURE__ */ a3("text", { class: "golf-rank", x: x3, y: y2, "font-size": size, textLength: squeezed, lengthAdjust: "spacingAndGlyphs", children: rank });
}
var STAR = "M0-10L3-3.4 10-2.6 4.8 2.3 6.2 9.4 0 5.9-6.2 9.4-4.8 2.3-10-2.6-3-3.4Z";
var SHAPES = {
  r: STAR,
  b: STAR,
  h: "M0 10C-2 6-9.5 1-9.5-4.4-9.5-7.6-7.3-9.5-4.8-9.5-2.4-9.5-.6-8 0-5.6.6-8 2.4-9.5 4.8-9.5 7.3-9.5 9.5-7.6 9.5-4.4 9.5 1 2 6 0 10Z",
  d: "M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5Z",
  s: "M0-10.5C2-6.5 9-2.5 9 2.4 9 5 7.2 6.7 4.9 6.7 3.2 6.7 1.8 5.9 1 4.5 1.1 7 1.9 8.8 3.6 10H-3.6C-1.9 8.8-1.1 7-1 4.5-1.8 5.9-3.2 6.7-4.9 6.7-7.2 6.7-9 5-9 2.4-9-2.5-2-6.5 0-10.5Z",
  c: "M-2.7-1.8A4.6 4.6 0 1 1 2.7-1.8 4.6 4.6 0 1 1 .9 4.2C1 7 1.9 8.8 3.6 10H-3.6C-1.9 8.8-1 7-.9 4.2A4.6 4.6 0 1 1-2.7-1.8Z"
};
function Pip({ suit, x: x3, y: y2, size, inverted }) {
  const transform = `translate(${x3} ${y2}) scale(${(inverted ? -1 : 1) * size / 20})`;
  return suit && /* @__PURE__ */ a3("path", { d: SHAPES[suit], transform, fill: "currentColor", stroke: "none" });
}

// src/company/shapes.tsx
var INK = "#2a1f2d";
var WHITE = "#fff";
var LINEN = "#fff6e0";
var GOLD = "#f2b632";
var BRASS = "#c4861a";
var WOOD = "#9a5a2b";
var STEEL = "#93a3b8";
var ROSE = "#e8506a";
var TEAL = "#1f9e9a";
var SHADE = "#0002";
var DRESS = "var(--golf-dress)";
var TRIM = "var(--golf-trim)";
function dots(radius, ...centres) {
  const round = `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  return centres.map((value, at) => at % 2 ? `${value}${round}` : `M${value} `).join("");
}
function star(x3, y2, radius) {
  const corners = Array.from({ length: 10 }, (_3, at) => {
    const reach = at % 2 ? radius / 2 : radius;
    const angle = at * Math.PI / 5;
    return `${(x3 + reach * Math.sin(angle)).toFixed(1)} ${(y2 - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}
function draw(shapes = []) {
  return shapes.map(
    ([path, colour, width], at) => width ? /* @__PURE__ */ a3("path", { d: path, fill: "none", stroke: colour, "stroke-width": width }, at) : /* @__PURE__ */ a3("path", { d: path, fill: colour }, at)
  );
}

// src/company/costumes.ts
var DOUBLET = "M38 76q12-6 24 0l1 30H37z";
var BY_SUIT = {
  // The lovers wear a full-skirted coat with lace and a sash.
  h: {
    body: [
      [dots(4, 32, 112, 39, 114, 46.3, 115, 53.7, 115, 61, 114, 68, 112), WHITE],
      ["M38 76q12-6 24 0l-3 17q11 6 13 18-22 7-44 0 2-12 13-18z", DRESS],
      ["M47 95h6l6 19q-9 1-18 0z", TRIM],
      ["M41 93.5h18", GOLD, 3.5]
    ],
    collar: [
      [dots(6, 37.5, 79, 62.5, 79), TRIM],
      ["M50 87c-14-8-8-18 0-12 8-6 14 4 0 12z", WHITE]
    ],
    sleeves: [DRESS, DRESS],
    stockings: [TRIM, TRIM],
    shoes: DRESS
  },
  // The harlequins wear lozenges, and no two limbs are alike.
  d: {
    body: [
      ["M38 76q12-6 24 0l4 35-8-4-8 6-8-6-8 4z", DRESS],
      ["M43.5 80l6.5 7-6.5 7-6.5-7zm13 0l6.5 7-6.5 7-6.5-7zM43.5 94l6.5 7-6.5 7-6.5-7zm13 0l6.5 7-6.5 7-6.5-7z", TRIM],
      ["M50 89.5l4 4.5-4 4.5-4-4.5z", WHITE]
    ],
    collar: [["M40 70h20l8 8-9-1-2 7-7-5-7 5-2-7-9 1z", WHITE]],
    sleeves: [TRIM, DRESS],
    stockings: [DRESS, TRIM],
    shoes: INK
  },
  // The tragedians wear a cape, a ruff and slashed breeches.
  s: {
    cape: [["M38 75h24q11 16 14 41-26 7-52 0 3-25 14-41z", TRIM]],
    body: [
      [DOUBLET + dots(8, 43, 105, 57, 105), DRESS],
      ["M40 102q-1 4 0 7m5.5-7v8m9-8v8m5.5-8q1 4 0 7", TRIM, 1.8],
      ["M38.5 96l11.5 3 11.5-3", GOLD, 2],
      [dots(1.4, 50, 84, 50, 88.5, 50, 93), GOLD]
    ],
    collar: [[dots(4.2, 37.5, 72, 43, 75, 50, 76, 57, 75, 62.5, 72), WHITE]],
    sleeves: [DRESS, DRESS],
    stockings: [DRESS, DRESS],
    shoes: INK
  },
  // The rustics wear shirtsleeves, a waistcoat and a neckerchief.
  c: {
    body: [
      ["M37 98h26l3 17H52l-2-6-2 6H34z", DRESS],
      ["M38 76q12-6 24 0l1 23H37z", WHITE],
      ["M44 83h12m-12 5h12m-12 5h12", TRIM, 2.2],
      ["M37 76l7-3 2 20-4 5h-6zm26 0l-7-3-2 20 4 5h6z", DRESS],
      ["M38 99h24", WOOD, 3.6],
      ["M47 96.5h6v5h-6z", GOLD]
    ],
    collar: [
      ["M41 70h18q-2 7-9 7t-9-7", GOLD],
      ["M50 76l-5 7 5-2 5 2z", BRASS]
    ],
    sleeves: [TRIM, TRIM],
    stockings: [TRIM, TRIM],
    shoes: INK
  }
};
var COSTUMES = { ...BY_SUIT, r: BY_SUIT.d, b: BY_SUIT.d };

// src/company/Performer.tsx
var STANDING = [
  [44, 116, 44, 127],
  [56, 116, 56, 127]
];
function Performer({ person: person2, costume, role }) {
  const legs = (role.legs ?? STANDING).flatMap(([bendX, bendY, x3, y2], side) => [
    [`M${side ? 56 : 44} 104Q${bendX} ${bendY} ${x3} ${y2}`, costume.stockings[side] ?? "", 7],
    [`M${x3} ${y2 + 1}h${side ? 5 : -5}`, costume.shoes, 6.5]
  ]);
  const arms = role.arms.map(
    ([bendX, bendY, x3, y2], side) => [
      `M${side ? 60 : 40} 79Q${bendX} ${bendY} ${x3} ${y2}`,
      costume.sleeves[side] ?? "",
      7
    ]
  );
  const hands = role.arms.map(([, , x3, y2]) => [`M${x3} ${y2}h.01`, person2.skin, 8]);
  const head = (shapes) => /* @__PURE__ */ a3("g", { class: "golf-performer-head", children: /* @__PURE__ */ a3("g", { transform: `rotate(${role.tilt} 50 70)`, children: draw(shapes) }) });
  return /* @__PURE__ */ a3("g", { class: "golf-performer", children: [
    draw([...costume.cape ?? [], ...legs]),
    /* @__PURE__ */ a3("g", { class: "golf-performer-trunk", children: [
      head(person2.behind),
      draw([...arms, ...costume.body, ...costume.collar, ...role.props, ...hands]),
      head([...person2.head, ...role.hat])
    ] })
  ] });
}

// src/company/people.ts
var SKINS = ["#f9d3b4", "#a9683f", "#eab68a", "#86502f", "#fbdcc6", "#cf9160"];
var DARK_HAIR = ["#2b2028", "#45291c", "#2b2028", "#d5d2d8"];
var FAIR_HAIR = ["#c8561f", "#5d3520", "#dba135", "#2b2028", "#8c4a22"];
var SWEPT = "M35 58C31 36 69 35 65 58q-4-4-6-9-9 6-19 3-3 2-5 6z";
var PARTED = "M35 60C31 35 69 35 65 60q-11-4-15-12-4 8-15 12z";
var FRINGE = "M35 58C31 35 69 35 65 58l-3-5.5H38z";
var CURLS = dots(4.6, 37.5, 50, 42.5, 46, 50, 44.5, 57.5, 46, 62.5, 50);
var BEARD = "M35.5 58c-1 13 6 20 14.5 21 8.5-1 15.5-8 14.5-21-3 7-7 5-14.5 4-7.5 1-11.5 3-14.5-4z";
var MOUSTACHE = "M50 62c-4-2-6 3-11-1 1 6 8 6 11 3 3 3 10 3 11-3-5 4-7-1-11 1z";
var GOATEE = "M46 69.5h8L50 77z";
var LONG = [
  { top: PARTED, behind: "M35 52c-6 12-1 18-7 27q8 5 15 0h14q7 5 15 0c-6-9-1-15-7-27z" },
  { top: CURLS, behind: dots(7.5, 35, 47, 31.5, 56, 34, 65, 65, 47, 68.5, 56, 66, 65, 44, 42, 56, 42) },
  { top: FRINGE, behind: "M35 50c-5 10-6 21 2 22h26c8-1 7-12 2-22z" },
  { top: PARTED, behind: dots(3.8, 35, 63, 33, 68.5, 31, 74, 65, 63, 67, 68.5, 69, 74) },
  { top: SWEPT, behind: dots(6.5, 32, 61, 68, 61) }
];
var SHORT = [
  { top: SWEPT, whiskers: BEARD },
  { top: CURLS },
  { top: SWEPT, whiskers: MOUSTACHE },
  { top: CURLS, whiskers: BEARD },
  { top: SWEPT },
  { top: FRINGE, whiskers: MOUSTACHE + GOATEE }
];
var OPEN_EYES = [
  [dots(1.9, 44, 58, 56, 58), INK],
  [dots(0.6, 44.6, 57.3, 56.6, 57.3), WHITE]
];
var EYES = [
  OPEN_EYES,
  [["M41.7 59q2.3-3.5 4.6 0m7.4 0q2.3-3.5 4.6 0", INK, 1.4]],
  OPEN_EYES,
  [...OPEN_EYES, [`${dots(4.4, 44, 58, 56, 58)}M48.5 57.5h3`, INK, 0.9]],
  OPEN_EYES,
  [
    ["M53.7 58.5q2.3-2.5 4.6 0", INK, 1.4],
    [dots(1.9, 44, 58), INK]
  ],
  OPEN_EYES
];
var GRIN = [
  ["M45.5 64.3h9a4.5 4.5 0 0 1-9 0", "#8c2332"],
  ["M46.3 64.3h7.4l-.7 1.8h-6z", WHITE]
];
var MOUTHS = [GRIN, [["M46 65q4 3.5 8 0", "#6d1622", 1.4]], GRIN, [[dots(2.2, 50, 66.3), "#8c2332"]]];
var pick = (items, number) => items[number % items.length];
function person(role, suit, hairLength) {
  const skinNumber = (role * 5 + suit) % SKINS.length;
  const skin = pick(SKINS, skinNumber);
  const colour = pick(skinNumber % 2 ? DARK_HAIR : FAIR_HAIR, role + suit * 3);
  const long = hairLength ? hairLength === "long" : (role + (suit >> 1)) % 2 === 0;
  const { top, behind, whiskers } = pick(long ? LONG : SHORT, (role >> 1) * 3 + suit);
  const hair = (path) => path ? [[path, colour]] : [];
  return {
    skin,
    behind: hair(behind),
    head: [
      [dots(14.5, 50, 57) + dots(3, 35.5, 59, 64.5, 59), skin],
      [dots(2.8, 40.5, 63, 59.5, 63), "#f0506055"],
      ["M48.5 61q1.5 1.5 3 0", SHADE, 1.3],
      ...hair(top),
      ...hair(whiskers),
      ...pick(EYES, role * 2 + suit * 3),
      ...whiskers ? GRIN.slice(0, whiskers === BEARD ? 2 : 0) : pick(MOUTHS, role + suit * 3)
    ]
  };
}

// src/company/roles.ts
var ON_HIP = [22, 90, 37, 96];
var RAISED = [76, 86, 80, 74];
var ASTRIDE = [
  [36, 112, 36, 126],
  [64, 112, 64, 126]
];
var HEEL_OUT = [
  [45, 116, 45, 127],
  [62, 114, 67, 125]
];
var mask = (x3, y2) => `M${x3 - 10} ${y2}q10 4 20 0c2 15-4 23-10 23s-12-8-10-23z`;
var ROLES = {
  A: {
    troupe: "Stars",
    arms: [
      [24, 80, 18, 66],
      [76, 80, 82, 66]
    ],
    legs: HEEL_OUT,
    tilt: -5,
    hat: [
      ["M37 48q13-9 26 0", GOLD, 3],
      [star(50, 33, 13), GOLD],
      [star(50, 33, 5.5), WHITE]
    ],
    props: [[star(14, 51, 7.5) + star(86, 51, 7.5) + star(13, 92, 5) + star(87, 92, 5), GOLD]]
  },
  2: {
    troupe: "Mimes",
    arms: [
      [24, 94, 17, 86],
      [76, 94, 83, 86]
    ],
    tilt: 6,
    hat: [
      ["M38 45c-2-19 26-19 24 0z", INK],
      ["M38.5 41.5h23", TRIM, 3],
      ["M33 44q17 5 34 0", INK, 3.2]
    ],
    props: [
      ["M17 70v22M83 70v22", WOOD, 2.2],
      [mask(17, 51), GOLD],
      [mask(83, 51), TEAL],
      ["M11 60q2-3 4 0m4 0q2-3 4 0", INK, 1.6],
      ["M11.5 64h11c-1 8-10 8-11 0", INK],
      ["M77 60.5l4-2m4 0l4 2M79 69q4-6 8 0", WHITE, 1.8]
    ]
  },
  3: {
    troupe: "Jugglers",
    arms: [
      [26, 96, 17, 85],
      [76, 90, 83, 78]
    ],
    legs: [
      [45, 116, 46, 127],
      [78, 106, 68, 120]
    ],
    tilt: -8,
    hat: [
      ["M38 47L53 22l9 25q-12-4-24 0", DRESS],
      [dots(3.4, 53, 22) + dots(2, 51.5, 33, 50.5, 40.5), GOLD]
    ],
    props: [
      ["M14 63q0-4 2-8m66 7q1 3 1 6", SHADE, 1.5],
      [dots(6.5, 15, 73), TEAL],
      [dots(6.5, 22, 46), ROSE],
      [dots(6.5, 80, 51), GOLD],
      ["M11 72q1-3 4-3m3-24q1-3 4-3m54 8q1-3 4-3", WHITE, 1.4]
    ]
  },
  4: {
    troupe: "Drummers",
    arms: [
      [22, 92, 21, 78],
      [80, 84, 76, 91]
    ],
    tilt: 0,
    hat: [
      ["M50 29c-6-7-2-12 0-14 2 2 6 7 0 14", ROSE],
      ["M38 47l-2-20h28l-2 20z", DRESS],
      ["M37.5 32q12.5 13 25 0M37 27.5h26", GOLD, 2],
      ["M35 46h30q-15 9-30 0", INK]
    ],
    props: [
      ["M32 97h36v18q-18 8-36 0z", ROSE],
      ["M33 101l6 15 5.5-13 5.5 15 5.5-15 5.5 13 6-15", WHITE, 1.4],
      ["M32 97c0-7 36-7 36 0s-36 7-36 0", LINEN],
      ["M32 97c0-7 36-7 36 0s-36 7-36 0m0 18q18 8 36 0", GOLD, 2.6],
      ["M23 82L14 59m66 31l-21 5", WOOD, 2.4],
      [dots(3.6, 14, 58) + dots(3, 58, 95), BRASS]
    ]
  },
  5: {
    troupe: "Minstrels",
    arms: [
      [18, 92, 35, 99],
      [76, 96, 74, 80]
    ],
    legs: HEEL_OUT,
    tilt: 8,
    hat: [
      ["M55 40q2-15 18-15-1 13-18 15", TEAL],
      ["M37 48C22 42 38 32 52 34s20 10 11 13q-13-3-26 1", DRESS],
      [dots(2.4, 57, 41), GOLD]
    ],
    props: [
      ["M54 92l28-17", "#5d3520", 4.5],
      ["M81 75l7-1", "#5d3520", 6.5],
      ["M61 87c-3 12-8 25-21 25-14-1-16-18-6-23 8-4 18-3 27-2", "#e0973a"],
      [dots(4, 47, 96), "#5d3520"],
      ["M37 102l45-27", LINEN, 0.9],
      [`M14 66V52l10-3v14h-1.6v-9.5l-6.8 2V66z${dots(2.8, 12.8, 66, 21.2, 63)}`, INK]
    ]
  },
  6: {
    troupe: "Conjurors",
    arms: [
      [22, 90, 19, 78],
      [70, 100, 80, 97]
    ],
    tilt: -6,
    hat: [
      ["M39 46l-2-22h26l-2 22z", INK],
      ["M38.4 38h23.2l-.5 6H39z", ROSE],
      ["M32 44q18 6 36 0", INK, 3.2]
    ],
    props: [
      ["M20 82l-5-22", INK, 2.8],
      ["M15.7 63l-.7-3", WHITE, 2.8],
      [star(14, 49, 6) + star(24, 55, 3.5), GOLD],
      ["M78 70l-2-12m8 12l3-12", STEEL, 7],
      [dots(8.8, 81, 75), STEEL],
      ["M78 70l-2-12m8 12l3-12", WHITE, 5.4],
      [dots(8, 81, 75), WHITE],
      ["M77 65l-1-6m9 6l2-6M81 77h.01", "#f59bab", 2.2],
      [`${dots(1.1, 77.8, 74, 84.2, 74)}M69 80h24v3h-3.5l1 12h-19l1-12H69z`, INK]
    ]
  },
  7: {
    troupe: "Dancers",
    arms: [
      [26, 86, 14, 82],
      [76, 76, 76, 60]
    ],
    legs: [
      [48, 116, 50, 127],
      [70, 116, 84, 108]
    ],
    tilt: -10,
    hat: [
      ["M35 49q15-13 30 0", TEAL, 2.5],
      [dots(4.2, 37, 46, 50, 40, 63, 46), ROSE],
      [dots(3.6, 43, 42, 57, 42), WHITE],
      [dots(1.5, 37, 46, 43, 42, 50, 40, 57, 42, 63, 46), GOLD]
    ],
    props: [
      ["M76 60l3-14", WOOD, 1.8],
      ["M79 46c16-8 17 9 9 16s9 12 2 20-9 8-3 14", ROSE, 3.4],
      ["M14 82c-11 10 11 12 1 21s8 8 4 15", TEAL, 3.4]
    ]
  },
  8: {
    troupe: "Weightlifters",
    arms: [
      [24, 102, 29, 86],
      [76, 102, 71, 86]
    ],
    legs: ASTRIDE,
    tilt: 0,
    hat: [
      ["M36 50q14-7 28 0", TRIM, 4.5],
      ["M64 49l9-6v7zl8 8-6 1z", TRIM]
    ],
    props: [
      ["M14 88q36-6 72 0", STEEL, 3.6],
      [dots(11, 14.5, 88, 85.5, 88), INK],
      ["M8 86q1-5 6-5m65 5q1-5 6-5", STEEL, 1.8],
      ["M25 56q-5 7 0 7t0-7", "#55b7e8"]
    ]
  },
  9: {
    troupe: "Fire-eaters",
    arms: [ON_HIP, [74, 94, 81, 85]],
    legs: ASTRIDE,
    tilt: 7,
    hat: [
      ["M35 52c-3-22 33-22 30 0q-15-7-30 0m1-3l-11-1 4 6-3 7 9-5z", DRESS],
      [dots(1.5, 42, 44, 49, 40, 57, 43), WHITE]
    ],
    props: [
      ["M81 94V70", WOOD, 3.4],
      ["M81 70c-16-3-11-16-7-23l3 5q-1-10 7-16c-1 9 9 13 9 23q0 9-12 11", "#f26a21"],
      ["M81 69c-9-3-4-9 1-17 1 6 10 14-1 17", "#ffd94a"],
      ["M74.5 68h13l-3.5 7h-6z", BRASS]
    ]
  },
  10: {
    troupe: "Fencers",
    arms: [ON_HIP, [70, 94, 79, 90]],
    legs: [
      [38, 118, 28, 126],
      [70, 106, 68, 126]
    ],
    tilt: -4,
    hat: [
      ["M55 39c-3-14 10-19 18-10-7 0-8 8-18 10", ROSE],
      ["M39 45c-1-16 21-16 22-2l12-5c-3 14-30 14-47 9z", DRESS],
      ["M40 43.5q10 1 20-2", GOLD, 2.4]
    ],
    props: [
      ["M78.5 84L89 38l-6 47z", STEEL],
      ["M72.5 84q9-8 16 3z", GOLD],
      ["M86 86q1 11-8 10", GOLD, 1.8]
    ]
  },
  J: {
    troupe: "Knights",
    arms: [
      [24, 84, 26, 94],
      [68, 98, 75, 94]
    ],
    legs: HEEL_OUT,
    tilt: -3,
    hat: [
      ["M48 37c-5-17 14-21 21-9-9-2-13 2-16 9z", DRESS],
      ["M34 62C28 26 72 26 66 62l-4-11H38z", STEEL],
      ["M35 43q15-5 30 0v8q-15-3-30 0z", "#cfd8e4"],
      ["M42 44v3m5.3-3.7v3m5.4-3v3M58 44v3", INK, 1.3]
    ],
    props: [
      ["M78 78l-7 48", WOOD, 2.8],
      ["M78 56q-13 6-8 25h6z", INK],
      ["M73 83q-2-17 5-24l1-8 5 7q6 3 12 14c1 6-7 7-12 1l-1 10z", "#c98443"],
      [dots(1.4, 84, 64), INK],
      ["M92 67l-4 8-13 3", ROSE, 1.5],
      ["M11 84h26c1 16-4 23-13 28-9-5-14-12-13-28", GOLD],
      ["M14 87h10v10h9.5q-2 8-9.5 12V97h-9.5z", DRESS]
    ]
  },
  Q: {
    troupe: "Queens",
    arms: [ON_HIP, [74, 98, 79, 87]],
    tilt: 6,
    hair: "long",
    hat: [
      ["M39 46l-1-12 6 5 7-12 6 12 8-5-3 12q-12-4-23 0", GOLD],
      [dots(2.4, 38, 33, 51, 26, 65, 33), ROSE],
      [dots(2.4, 50, 38.5, 35, 65, 65, 65), TEAL]
    ],
    props: [
      ["M79 87L64 70q16-17 32 3z", TEAL],
      ["M79 87l-8-20m8 20l1-23m-1 23l10-19", LINEN, 1],
      ["M64.5 70q16-16 31 3", GOLD, 2.6]
    ]
  },
  K: {
    troupe: "Kings",
    arms: [[24, 100, 19, 92], RAISED],
    tilt: 0,
    hair: "short",
    hat: [
      ["M38 40c-2-19 26-19 24 0z", DRESS],
      ["M37 47l-4-19 10 9 7-12 7 12 10-9-4 19z", GOLD],
      ["M37 47h26", WHITE, 5],
      ["M40 46.3v1.4m6.7-1.4v1.4m6.6-1.4v1.4m6.7-1.4v1.4", INK, 1.4],
      [dots(2.4, 50, 38), ROSE]
    ],
    props: [
      ["M80 127V54", BRASS, 3],
      [dots(6.5, 80, 51, 18, 83), GOLD],
      ["M80 45v-6m-3 2.5h6M18 77v-6m-3 2.5h6M12 83h12", BRASS, 2],
      [dots(3, 80, 51), TEAL]
    ]
  },
  Jk: {
    troupe: "Jesters",
    arms: [[22, 88, 16, 74], RAISED],
    legs: [
      [22, 106, 24, 118],
      [58, 116, 54, 127]
    ],
    tilt: 9,
    hat: [
      ["M42 46q-1-16 7-23 9 7 9 23z", GOLD],
      ["M36 51q-1-11-11-5 2-17 16-11 8 4 9 14z", DRESS],
      ["M64 51q1-11 11-5-2-17-16-11-8 4-9 14z", TRIM],
      ["M36 50q14-5 28 0", WHITE, 3.5],
      [dots(3, 25, 48, 49, 22, 75, 48), BRASS]
    ],
    props: [
      ["M79 84l5-20", WOOD, 2.4],
      ["M79 60l-1-9 5 4 3-7 2 8 5-3-3 9z", TEAL],
      [dots(5.5, 84.5, 63), WHITE],
      ["M82.5 62h.01m4.5 .8h.01M82 65q2 2 4.5 .6", INK, 1.2],
      [star(13, 60, 5) + star(84, 104, 5), GOLD]
    ]
  }
};

// src/company/CompanyFace.tsx
var STAGE = [
  ["M4 124V78a46 46 0 0 1 92 0v46z", "var(--golf-backdrop)"],
  ["M4 121h92v10q0 5-5 5H9q-5 0-5-5z", "#dcb27a"],
  ["M24 130c0-5 52-5 52 0s-52 5-52 0", SHADE]
];
function CompanyFace({ card }) {
  const { rank, suit } = readCard(card);
  const role = ROLES[rank];
  const worn = suit ?? (rank === JOKER ? "b" : "s");
  const cast = person(Object.keys(ROLES).indexOf(rank), Object.keys(COSTUMES).indexOf(worn), role?.hair);
  return /* @__PURE__ */ a3("svg", { class: "golf-company", viewBox: "0 0 100 140", "aria-hidden": "true", children: [
    /* @__PURE__ */ a3("g", { class: "golf-company-stage", children: [
      draw(STAGE),
      role && /* @__PURE__ */ a3(Performer, { person: cast, costume: COSTUMES[worn], role })
    ] }),
    /* @__PURE__ */ a3("g", { class: "golf-company-rank", children: /* @__PURE__ */ a3(Rank, { rank, x: 18.5, y: 31, size: 34 }) }),
    /* @__PURE__ */ a3("g", { class: "golf-company-suit", children: /* @__PURE__ */ a3(Pip, { suit, x: 83, y: 19, size: 24 }) })
  ] });
}
var CLOAK = "#2c2550";
var HAIR = "#a8431c";
var CLOAKED_FIGURE = [
  ["M10 5h80q5 0 5 5v112H5V10q0-5 5-5", "#9c1f33"],
  ["M14 12v108M32 12v108M50 12v108M68 12v108M86 12v108", "#7f1628", 7],
  ["M5 120h90v10q0 5-5 5H10q-5 0-5-5z", "#4d1420"],
  [dots(36, 50, 70), "#eba868"],
  ["M5 16v-6q0-5 5-5h80q5 0 5 5v6q-15 13-30 0-15 13-30 0-15 13-30 0", "#641021"],
  ["M6 17q14 12 29-1 15 13 30 0 15 13 29 1", GOLD, 1.8],
  ["M22 128c0-6 56-6 56 0s-56 6-56 0", "#ffc46b55"],
  ["M44 112v14h-2m14-14v14h2", INK, 7],
  ["M39 72h22q11 18 13 44-24 8-48 0 2-26 13-44", CLOAK],
  ["M27 115q23 8 46 0", GOLD, 2.2],
  ["M37 96l-2 16m28-16l2 16", "#453c78", 1.8],
  [dots(3.2, 35, 60, 65, 60), "#fbdcc6"],
  [dots(14.5, 50, 57), HAIR],
  ["M39 56q1 8 8 11m14-11q-1 8-8 11m-7.5-11l3 9m6-9l-3 9", "#dd8040", 1.1],
  ["M36 70q14 8 28 0l5 14q-19 9-38 0z", "#453c78"],
  ["M36 70q14 8 28 0", GOLD, 2],
  ["M50 68c-9 9-3 17 1 22 0-7 8-13-1-22", HAIR],
  ["M50 71l-8-4.5v9l16-9v9z", LINEN],
  [star(50, 104, 8), GOLD],
  ["M44 42C44 27 30 24 23 32c8 0 10 9 21 10", LINEN],
  ["M38 47c-1-19 25-19 24 0l12 1c-6 11-42 11-48 0z", CLOAK],
  ["M38.5 45.5q11.5 4 23 0", BRASS, 3]
];
function CompanyBack() {
  return /* @__PURE__ */ a3("svg", { class: "golf-company", viewBox: "0 0 100 140", "aria-hidden": "true", children: draw(CLOAKED_FIGURE) });
}

// src/cards/Court.tsx
var GOLD2 = "#e9b63f";
var SKIN = "#fbe3c8";
var LINEN2 = "#fffdf6";
var INK2 = "#2a2233";
var TRIM2 = "var(--golf-court-trim)";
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
    /* @__PURE__ */ a3("path", { d: "M42 50l9 5 9-5-2 20H43z", fill: TRIM2 }),
    /* @__PURE__ */ a3("path", { d: "M35 51.5l7-2.5 3 21h-7zm32 0L60 49l-4 21h7z", fill: GOLD2 }),
    /* @__PURE__ */ a3("path", { d: "M39.5 55h.01m.8 5h.01m.8 5h.01m21.4-10h.01m-1.2 5h.01m-1 5h.01", "stroke-width": "1.7" }),
    /* @__PURE__ */ a3("path", { d: "M26 68q1-8 6-11m43 11q-1-8-5-11", fill: "none", stroke: GOLD2, "stroke-width": "1.2", "stroke-dasharray": "0 3" }),
    /* @__PURE__ */ a3("path", { d: "M50.5 60l2.7 4-2.7 4-2.7-4z", fill: GOLD2, stroke: "none" })
  ] });
}
var FIGURES = {
  K: () => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M40 26c-4 7-2 12-5 17 0 4 5 5 8 3h16c3 2 8 1 8-3-3-5-1-10-5-17z", fill: "#d9d6dc" }),
    /* @__PURE__ */ a3(Robe, {}),
    /* @__PURE__ */ a3(Head, { lips: "#b5403f" }),
    /* @__PURE__ */ a3("path", { d: "M41.5 36c0 10 3 16 9.5 21 6.5-5 9.5-11 9.5-21-2 5-5 7.5-9.5 7.5S43.5 41 41.5 36z", fill: LINEN2 }),
    /* @__PURE__ */ a3("path", { d: "M51 39c-3-1-5 1-7 3 3 .5 5.5 0 7-1.5 1.5 1.5 4 2 7 1.5-2-2-4-4-7-3z", fill: LINEN2, "stroke-width": ".6" }),
    /* @__PURE__ */ a3("path", { d: "M48 46l1 5m5-5l-1 5", "stroke-width": ".5" }),
    /* @__PURE__ */ a3("path", { d: "M41 22c0-10 20-10 20 0z", fill: "currentColor" }),
    /* @__PURE__ */ a3("path", { d: "M39.5 28L36 14l8.5 7L51 11l6.5 10 8.5-7-3.5 14z", fill: GOLD2 }),
    /* @__PURE__ */ a3("path", { d: "M38.8 24.5h24.4" }),
    /* @__PURE__ */ a3("path", { d: "M76 52V19l2.5-6 2.5 6v33z", fill: "#e3eaf2" }),
    /* @__PURE__ */ a3("path", { d: "M72 51h13v3H72zm5 3h3v10h-3z", fill: GOLD2 }),
    /* @__PURE__ */ a3("rect", { x: "74.5", y: "55.5", width: "7.5", height: "6", rx: "2.5", fill: SKIN })
  ] }),
  Q: () => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M41 24c-8 7-3 14-8 22-1 5 3 8 8 8h20c5 0 9-3 8-8-5-8 0-15-8-22z", fill: "#b4652c" }),
    /* @__PURE__ */ a3(Robe, {}),
    /* @__PURE__ */ a3("path", { d: "M42 49.5l4-1.5h10l4 1.5q-2 9-9 9t-9-9z", fill: SKIN }),
    /* @__PURE__ */ a3(Head, { lips: "#c8283c" }),
    /* @__PURE__ */ a3("path", { d: "M44.5 50.5q6.5 8 13 0", fill: "none", stroke: TRIM2, "stroke-width": "2", "stroke-dasharray": "0 2.6" }),
    /* @__PURE__ */ a3("path", { d: "M40.5 36q-1-11 10.5-11t10.5 11Q59 29 51 27q-8 2-10.5 9z", fill: "#b4652c" }),
    /* @__PURE__ */ a3("path", { d: "M41 26l-3-9 6 4 2-7 5 6 5-6 2 7 6-4-3 9q-10-3-20 0z", fill: GOLD2 }),
    /* @__PURE__ */ a3("path", { d: "M38 16h.01M46 13h.01M56 13h.01M64 16h.01", stroke: "currentColor", "stroke-width": "3" }),
    /* @__PURE__ */ a3("path", { d: "M77 62q3-12 2-24m0 12q6-1 7-7-6 1-7 7z", fill: "#4f9a55", stroke: "#2c6636", "stroke-width": "1.1" }),
    /* @__PURE__ */ a3(
      "path",
      {
        d: "M76 30a3.2 3.2 0 1 1 6 0 3.2 3.2 0 1 1 2 5.5 3.2 3.2 0 1 1-5 3.5 3.2 3.2 0 1 1-5-3.5 3.2 3.2 0 1 1 2-5.5z",
        fill: "#ef7f8b"
      }
    ),
    /* @__PURE__ */ a3("circle", { cx: "79", cy: "34", r: "2.2", fill: GOLD2 }),
    /* @__PURE__ */ a3("rect", { x: "73.5", y: "56", width: "7", height: "5.5", rx: "2.5", fill: SKIN })
  ] }),
  Jk: () => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Robe, {}),
    /* @__PURE__ */ a3(Head, { lips: "#b5403f" }),
    /* @__PURE__ */ a3("path", { d: "M41 46l10 3 10-3 8 11-10-3-8 10-8-10-10 3z", fill: LINEN2 }),
    /* @__PURE__ */ a3("path", { d: "M45 25q0-10 6-13 6 3 6 13z", fill: GOLD2 }),
    /* @__PURE__ */ a3("path", { d: "M40 30q0-9-6-5 0-13 10-8 6 4 7 13z", fill: "currentColor" }),
    /* @__PURE__ */ a3("path", { d: "M62 30q0-9 8-4-1-14-12-9-6 4-7 13z", fill: TRIM2 }),
    /* @__PURE__ */ a3("path", { d: "M40 27h22v3.5H40z", fill: GOLD2 }),
    /* @__PURE__ */ a3("path", { d: "M34 27h.01M51 11.5h.01M70 28h.01M33 58h.01M69 58h.01", stroke: GOLD2, "stroke-width": "4.5" }),
    /* @__PURE__ */ a3("path", { d: "M77.8 38h2.4v28h-2.4z", fill: "#b4652c" }),
    /* @__PURE__ */ a3("circle", { cx: "79", cy: "38", r: "4.5", fill: SKIN }),
    /* @__PURE__ */ a3("path", { d: "M74 36l-1-7 4 3 2-6 2 6 4-3-1 7z", fill: "currentColor" }),
    /* @__PURE__ */ a3("path", { d: "M77.3 38h.01m3.4 0h.01M77.5 40q1.5 1.2 3 0", fill: "none" }),
    /* @__PURE__ */ a3("rect", { x: "75", y: "55", width: "7.5", height: "6", rx: "2.5", fill: SKIN })
  ] }),
  J: () => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("path", { d: "M40 26c-3 6-3 10-4 14 0 4 4 5 7 4h16c3 1 7 0 7-4-1-4-1-8-4-14z", fill: GOLD2 }),
    /* @__PURE__ */ a3(Robe, {}),
    /* @__PURE__ */ a3(Head, { lips: "#b5403f" }),
    /* @__PURE__ */ a3("path", { d: "M41 48l5-1.5 5 5 5-5 5 1.5-3 8-7-4.5-7 4.5z", fill: LINEN2 }),
    /* @__PURE__ */ a3("path", { d: "M55 21q2-11 16-10-2 9-16 10z", fill: LINEN2 }),
    /* @__PURE__ */ a3("path", { d: "M39 26c-8-7 4-11 13-10s17 5 11 10z", fill: "currentColor" }),
    /* @__PURE__ */ a3("path", { d: "M39.5 24.5h23V29h-23z", fill: TRIM2 }),
    /* @__PURE__ */ a3("circle", { cx: "57", cy: "25", r: "2.4", fill: GOLD2 }),
    /* @__PURE__ */ a3("path", { d: "M77.3 24h2.4v42h-2.4z", fill: "#b4652c" }),
    /* @__PURE__ */ a3("path", { d: "M78.5 12l3 8-3 5-3-5zm1.2 15q4 0 7-3 2.5 6 0 12-3-3-7-3z", fill: "#e3eaf2" }),
    /* @__PURE__ */ a3("rect", { x: "74.5", y: "55", width: "7.5", height: "6", rx: "2.5", fill: SKIN })
  ] })
};
function Court({ rank, suit }) {
  const Figure2 = FIGURES[rank];
  if (!Figure2) return null;
  return /* @__PURE__ */ a3("g", { stroke: INK2, "stroke-width": ".8", "stroke-linejoin": "round", "stroke-linecap": "round", children: [
    /* @__PURE__ */ a3("path", { d: "M29 7h64v81H71v45H7V52h22z", fill: "#fbf1d6", stroke: "#c9a24a" }),
    /* @__PURE__ */ a3(Figure2, {}),
    /* @__PURE__ */ a3("g", { transform: "rotate(180 50 70)", children: /* @__PURE__ */ a3(Figure2, {}) }),
    /* @__PURE__ */ a3("path", { d: "M19.5 67h61v6h-61z", fill: GOLD2 }),
    [28, 39, 50, 61, 72].map((x3) => /* @__PURE__ */ a3(Pip, { suit, x: x3, y: 70, size: 4 }, x3))
  ] });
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
function ClassicBack() {
  return /* @__PURE__ */ a3("svg", { class: "golf-card-pattern", viewBox: "0 0 100 140", "aria-hidden": "true", children: [
    /* @__PURE__ */ a3("circle", { cx: "50", cy: "70", r: "26", fill: "#7c1526", stroke: "#f0d48a", "stroke-width": "2.5" }),
    /* @__PURE__ */ a3("path", { d: "M46 53v29M37 84q13-5 26 0", fill: "none", stroke: "#f0d48a", "stroke-width": "2.5", "stroke-linecap": "round" }),
    /* @__PURE__ */ a3("path", { d: "M46 53l18 7-18 7z", fill: "#f0d48a" })
  ] });
}

// src/cards/Card.tsx
var CompanyContext = Q(true);
function CardFace({ card }) {
  const company = T2(CompanyContext);
  return A2(() => {
    const [Face, Back] = company ? [CompanyFace, CompanyBack] : [ClassicFace, ClassicBack];
    return card === null ? /* @__PURE__ */ a3(Back, {}) : /* @__PURE__ */ a3(Face, { card });
  }, [card, company]);
}
function Card({ card }) {
  const face = card && readCard(card);
  return /* @__PURE__ */ a3("span", { class: "golf-card", "data-card": card ?? void 0, children: /* @__PURE__ */ a3("span", { class: "golf-card-sides", children: [
    /* @__PURE__ */ a3("span", { class: "golf-card-side golf-card-back", children: /* @__PURE__ */ a3(CardFace, { card: null }) }),
    face && /* @__PURE__ */ a3("span", { class: "golf-card-side golf-card-front", "data-suit": face.suit, "data-index": face.rank, children: /* @__PURE__ */ a3(CardFace, { card }) })
  ] }) });
}

// src/company/Herald.tsx
var CRIMSON = "#c8203c";
var LIVERY = {
  body: [
    ["M37 75h26l3 38H34z", CRIMSON],
    ["M50 75h13l1.5 19H35.5L34 113h16z", GOLD]
  ],
  collar: [[dots(4, 39, 72, 46, 75, 54, 75, 61, 72), WHITE]],
  sleeves: [WHITE, WHITE],
  stockings: [WHITE, WHITE],
  shoes: INK
};
var TRUMPETER = {
  arms: [
    [22, 90, 37, 96],
    [74, 84, 71, 65]
  ],
  tilt: -8,
  hat: [
    ["M45 40q-3-17-21-15 2 14 21 15", WHITE],
    ["M63 48C78 42 62 32 48 34s-20 10-11 13q13-3 26 1", CRIMSON],
    ["M53 66h33", GOLD, 3.4],
    ["M82 64.5q12 0 18-8v19q-6-8-18-8z", GOLD],
    ["M100 57v18", BRASS, 2.5]
  ],
  props: [
    ["M76 62l16-2v28l-8-5-8 5z", CRIMSON],
    [star(84, 74, 5.5), GOLD]
  ]
};
var HERALD = person(4, 1, "long");
var NUMBERS = ["twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"];
var plural = (rank) => NUMBERS[Number(rank) - 2] ?? `${spokenCard(rank)}s`;
function calls({ pairs, reveal }) {
  if (reveal) return ["Curtain call!", "Everyone turns round"];
  const ranks = [...new Set(pairs.map((pair) => pair.rank))];
  const [rank] = ranks;
  if (!rank) return [];
  if (ranks.length > 1) return ["New pairs!", ranks.slice(0, 3).map(plural).join(", ")];
  return [`A pair of ${plural(rank)}!`, `The ${ROLES[rank]?.troupe} take a bow`];
}
function Herald({ lastTurn, cues }) {
  const company = T2(CompanyContext);
  const [call, aside] = [...lastTurn ? ["Last turn!"] : [], ...company && cues ? calls(cues) : []];
  if (!call) return null;
  return /* @__PURE__ */ a3("div", { class: "golf-proclamation", children: [
    company && /* @__PURE__ */ a3("svg", { class: "golf-herald golf-company", viewBox: "18 22 86 112", "aria-hidden": "true", children: /* @__PURE__ */ a3(Performer, { person: HERALD, costume: LIVERY, role: TRUMPETER }) }),
    /* @__PURE__ */ a3("strong", { class: lastTurn ? "golf-call golf-last-turn" : "golf-call", children: [
      call,
      " ",
      aside && /* @__PURE__ */ a3("small", { children: aside })
    ] }, call)
  ] });
}

// src/board/Arrows.tsx
function outline(from, to, origin) {
  const [x3, y2] = [from.x + from.width / 2, from.y + from.height / 2];
  const [across, down] = [to.x + to.width / 2 - x3, to.y + to.height / 2 - y2];
  const length = Math.hypot(across, down) || 1;
  const [cos, sin] = [across / length, down / length];
  const unit = Math.min(Math.max(from.width, to.width), 70) / 14;
  const tip = length - to.width / 8;
  const half = [
    [from.width / 8, 0.6 * unit],
    [tip - 4 * unit, unit],
    [tip - 4.4 * unit, 2.7 * unit]
  ];
  const corners = [...half, [tip, 0], ...half.map(([along, out]) => [along, -out]).reverse()];
  return corners.map(([along, out]) => `${x3 - origin.x + along * cos - out * sin},${y2 - origin.y + along * sin + out * cos}`).join(" ");
}
function spokenPlace(place, board) {
  const [, seat, slot] = place.split("-");
  return slot ? `card ${slot} of ${board.seats[Number(seat)]?.name}` : `the ${place}`;
}
function spokenArrow({ start, end }, board) {
  return `From ${spokenPlace(start, board)} to ${spokenPlace(end, board)}`;
}
function Arrows({ arrows, board }) {
  const ref = _2(null);
  const [outlines, setOutlines] = s2([]);
  d2(() => {
    const cloth = ref.current?.parentElement;
    if (!cloth) return;
    const box = (place) => cloth.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
    function measure() {
      const origin = cloth?.getBoundingClientRect();
      const ends = arrows.map(({ start, end }) => [box(start), box(end)]);
      setOutlines(ends.map(([from, to]) => from && to && origin ? outline(from, to, origin) : ""));
    }
    measure();
    const watch = new ResizeObserver(measure);
    watch.observe(cloth);
    return () => watch.disconnect();
  }, [arrows, board]);
  const label = `Arrows. ${arrows.map((arrow) => spokenArrow(arrow, board)).join(". ")}`;
  return /* @__PURE__ */ a3("svg", { ref, class: "golf-arrows", role: "img", "aria-label": label, children: outlines.map((points2, at) => /* @__PURE__ */ a3("polygon", { points: points2 }, at)) });
}

// src/shell/Button.tsx
function singleClick(handler) {
  return (event) => {
    if (event.detail < 2) handler();
  };
}

// src/board/Place.tsx
var OverlayContext = Q({});
var slotPlace = (seat, slot) => `slot-${seat}-${slot}`;
function Place({ place, label, staysButton, children }) {
  const { choices, marks, labels, preview, lit, onChoose } = T2(OverlayContext);
  const choice = choices?.find((each) => each.place === place);
  const mark = marks?.find((each) => each.place === place);
  const note = labels?.find((each) => each.place === place);
  const shared = {
    class: "golf-place",
    "data-place": place,
    "data-marked": mark && "",
    "data-lit": lit?.includes(place) ? "" : void 0,
    "data-tone": mark?.tone || void 0,
    "aria-label": [label, choice?.label, mark?.label, note && `Marked ${note.label}`.trim()].filter(Boolean).join(". ")
  };
  const content = /* @__PURE__ */ a3($, { children: [
    children,
    preview?.place === place && /* @__PURE__ */ a3("span", { class: "golf-preview", children: preview.card && /* @__PURE__ */ a3(Card, { card: preview.card }) }),
    mark?.share ? /* @__PURE__ */ a3("span", { class: "golf-share-bar", style: { height: `${100 * mark.share}%` } }) : null,
    mark && /* @__PURE__ */ a3("span", { class: "golf-mark", children: mark.label }),
    note && /* @__PURE__ */ a3("span", { class: "golf-noted", children: note.label && /* @__PURE__ */ a3("span", { class: "golf-noted-label", children: note.label }) })
  ] });
  if (!onChoose || !(choice || staysButton)) {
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
      /* @__PURE__ */ a3(Place, { place: "stock", label: `Stock, ${stock} ${stock === 1 ? "card" : "cards"}`, staysButton: true, children: [
        stock > 1 && /* @__PURE__ */ a3("span", { class: "golf-under golf-under-stock", children: /* @__PURE__ */ a3(Card, { card: null }) }),
        stock > 0 && /* @__PURE__ */ a3(Card, { card: null })
      ] }),
      /* @__PURE__ */ a3("span", { "aria-hidden": "true", children: [
        "Stock ",
        /* @__PURE__ */ a3("b", { children: stock })
      ] })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-pile", children: [
      /* @__PURE__ */ a3(Place, { place: "pile", label: `Pile, ${top ? spokenCard(top) : "empty"}`, staysButton: true, children: [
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

// src/shell/Name.tsx
function Name({ name, class: own = "" }) {
  const letters = Math.max(...name.split(/[\s-]/).map((word) => word.length + 1));
  return /* @__PURE__ */ a3("bdi", { class: `golf-name ${own}`, title: name, "data-long": name.length > 14, style: { "--golf-letters": letters }, children: name });
}

// src/board/Seat.tsx
function Forecast({ points: points2, pair, word }) {
  return /* @__PURE__ */ a3(
    "span",
    {
      class: "golf-forecast",
      title: `After the selected move: expected to end on ${points2}, with a ${pair} chance of a ${word}`,
      children: [
        /* @__PURE__ */ a3("span", { children: [
          "ends ",
          /* @__PURE__ */ a3("b", { children: points2 })
        ] }),
        " ",
        /* @__PURE__ */ a3("span", { children: [
          word,
          " ",
          /* @__PURE__ */ a3("b", { children: pair })
        ] })
      ]
    }
  );
}
function Layout({ seat, index, staysButton }) {
  const columns = seat.columns.length;
  const word = seat.cards.length > 2 * columns ? "set" : "pair";
  const { forecast } = T2(OverlayContext);
  const forecasts = forecast?.seat === index ? forecast.columns : [];
  return /* @__PURE__ */ a3("div", { class: "golf-layout", style: { "--golf-columns": columns, "--golf-rows": seat.cards.length / columns }, children: [
    seat.columns.map((column, at) => /* @__PURE__ */ a3("span", { class: "golf-column", "data-pair": column.pair, style: { gridColumn: at + 1 }, children: [
      /* @__PURE__ */ a3("span", { class: "golf-column-sum", children: [
        /* @__PURE__ */ a3("span", { class: "golf-unseen", children: [
          "Column ",
          at + 1,
          ": "
        ] }),
        column.pair && /* @__PURE__ */ a3("span", { class: column.points ? "golf-unseen" : "golf-column-word", children: [
          word,
          " "
        ] }),
        column.points === null ? /* @__PURE__ */ a3("span", { class: "golf-unseen", children: "face down" }) : points(column.points)
      ] }),
      forecasts[at] && /* @__PURE__ */ a3(Forecast, { ...forecasts[at], word })
    ] }, at)),
    seat.cards.map((card, at) => /* @__PURE__ */ a3("div", { style: { gridArea: `${Math.floor(at / columns) + 1} / ${at % columns + 1}` }, children: /* @__PURE__ */ a3(
      Place,
      {
        place: slotPlace(index, at + 1),
        label: `Card ${at + 1}, ${spokenCard(card)}`,
        staysButton,
        children: /* @__PURE__ */ a3(Card, { card })
      }
    ) }, at))
  ] });
}
function Extras({ seat }) {
  return /* @__PURE__ */ a3($, { children: seat.extras.map((extra) => /* @__PURE__ */ a3("span", { class: "golf-extra", "data-bonus": extra.points < 0, children: [
    extra.label,
    " ",
    /* @__PURE__ */ a3("b", { children: (extra.points > 0 ? "+" : "") + points(extra.points) })
  ] }, extra.label)) });
}
function Seat({ seat, index, toPlay, bottom }) {
  const state = toPlay ? "To play" : seat.out && "Out";
  return /* @__PURE__ */ a3("fieldset", { class: "golf-seat", "aria-label": seat.name, "data-seat": index, "data-to-play": toPlay, "data-out": seat.out, children: [
    /* @__PURE__ */ a3("div", { class: "golf-banner", children: [
      state && /* @__PURE__ */ a3("span", { class: "golf-banner-state", children: state }),
      /* @__PURE__ */ a3("span", { class: "golf-banner-player", children: [
        /* @__PURE__ */ a3(Name, { class: "golf-banner-name", name: seat.name }),
        seat.level && /* @__PURE__ */ a3("span", { class: "golf-banner-level", children: capital(seat.level) })
      ] }),
      /* @__PURE__ */ a3("span", { class: "golf-banner-figures", children: [
        /* @__PURE__ */ a3("span", { children: [
          /* @__PURE__ */ a3("span", { class: "golf-banner-word", children: "Showing" }),
          " ",
          /* @__PURE__ */ a3("b", { children: points(seat.showing) })
        ] }),
        /* @__PURE__ */ a3("span", { children: [
          /* @__PURE__ */ a3("span", { class: "golf-banner-word", children: "Total" }),
          " ",
          /* @__PURE__ */ a3("b", { children: points(seat.total) })
        ] })
      ] }),
      /* @__PURE__ */ a3(Extras, { seat })
    ] }),
    /* @__PURE__ */ a3(Layout, { seat, index, staysButton: bottom })
  ] });
}

// src/board/Board.tsx
function RulesInForce({ board }) {
  if (!board.house_rules.length) return null;
  return /* @__PURE__ */ a3("ul", { class: "golf-board-rules", "aria-label": "House rules", children: board.house_rules.map((rule) => /* @__PURE__ */ a3("li", { children: rule }, rule)) });
}
function Board({ board, cues, ...overlay }) {
  const { seats, bottom, turn } = board;
  const columns = seats[0]?.columns.length ?? 0;
  const [near, ...far] = seats.map((_3, offset) => {
    const index = (bottom + offset) % seats.length;
    const seat = seats[index];
    return seat && /* @__PURE__ */ a3(Seat, { seat, index, toPlay: index === turn, bottom: offset === 0 }, offset);
  });
  return /* @__PURE__ */ a3(OverlayContext.Provider, { value: overlay, children: /* @__PURE__ */ a3("div", { class: "golf-board golf-cloth", style: { "--golf-columns": columns }, children: /* @__PURE__ */ a3("div", { class: "golf-board-play", children: [
    /* @__PURE__ */ a3(RulesInForce, { board }),
    /* @__PURE__ */ a3("div", { class: "golf-board-far", style: { "--golf-far-seats": far.length }, children: far }),
    /* @__PURE__ */ a3("div", { class: "golf-board-near", "data-wide": columns > 3, children: [
      /* @__PURE__ */ a3("div", { class: "golf-board-middle", children: [
        /* @__PURE__ */ a3("div", { class: "golf-board-call", children: /* @__PURE__ */ a3(Herald, { lastTurn: board.last_turn, cues }) }),
        /* @__PURE__ */ a3(Piles, { board })
      ] }),
      near
    ] }),
    overlay.arrows?.length ? /* @__PURE__ */ a3(Arrows, { arrows: overlay.arrows, board }) : null
  ] }) }) });
}

// src/kernel/observable.ts
var Observable = class {
  listeners = /* @__PURE__ */ new Set();
  subscribe(listener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
  changed() {
    for (const listener of this.listeners) listener();
  }
};
function useObservable(observable) {
  const [, redraw] = p2((count, _3) => count + 1, 0);
  d2(() => observable.subscribe(() => redraw(void 0)), [observable]);
}

// src/figure/Figure.tsx
function Figure({ kernel }) {
  useObservable(kernel);
  const { board, settings } = kernel.view;
  const setting = (name) => settings.find((each) => each.name === name)?.value;
  return /* @__PURE__ */ a3(
    "figure",
    {
      class: "golf-widget golf-figure",
      "aria-label": "Golf position",
      "data-four-colour": `${setting("four_colour")}`,
      "data-card-size": setting("card_size"),
      children: /* @__PURE__ */ a3(CompanyContext.Provider, { value: setting("faces") !== "classic", children: board ? /* @__PURE__ */ a3(Board, { board }) : /* @__PURE__ */ a3("p", { class: "golf-cloth golf-figure-bare", children: "No position yet" }) })
    }
  );
}

// src/shell/host.ts
var HostContext = Q({});

// src/kernel/connection.ts
var BUSY_AFTER_MS = 1200;
var SILENT_AFTER_MS = 1e4;
var FIRST_REPEAT_MS = 1e3;
var SLOWEST_REPEAT_MS = 6e4;
var Connection = class extends Observable {
  constructor(transport) {
    super();
    this.transport = transport;
    this.view = transport.first.content;
    this.receipt = transport.first.receipt;
    this.stopListening = transport.listen({ delivered: this.receive, restored: this.catchUp, lost: this.lose });
  }
  transport;
  view;
  receipt;
  health = "well";
  client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  sent = 0;
  outbox = [];
  healthTimer;
  repeatTimer;
  stopListening;
  get waiting() {
    return this.outbox.length > 0;
  }
  /** The kernel has not acknowledged these actions yet. The oldest comes first. */
  get pending() {
    return this.outbox.map((letter) => letter.action);
  }
  send = (action) => {
    if (this.health === "gone") return;
    if (!this.waiting) this.watchHealth();
    this.outbox = [...this.outbox, { client: this.client, number: ++this.sent, action }];
    this.repeatAfter(FIRST_REPEAT_MS);
    this.transport.post(this.outbox);
    this.changed();
  };
  close() {
    this.stopTimers();
    this.stopListening();
  }
  receive = ({ content, receipt }) => {
    if (receipt.revision <= this.receipt.revision) return;
    this.view = content;
    this.receipt = receipt;
    const taken = receipt.acks[this.client] ?? 0;
    this.outbox = this.outbox.filter((letter) => letter.number > taken);
    if (this.waiting) this.watchHealth();
    else this.stopTimers();
    this.report("well");
  };
  /** Either an action or its answer may have been lost, so both go again. */
  catchUp = () => {
    if (this.health === "gone") return;
    if (this.waiting) this.transport.post(this.outbox);
    this.transport.askForView();
  };
  lose = () => {
    this.stopTimers();
    this.report("gone");
  };
  repeatAfter(wait) {
    clearTimeout(this.repeatTimer);
    this.repeatTimer = setTimeout(() => {
      this.repeatAfter(Math.min(2 * wait, SLOWEST_REPEAT_MS));
      this.catchUp();
    }, wait);
  }
  watchHealth() {
    clearTimeout(this.healthTimer);
    this.healthTimer = setTimeout(() => {
      this.report("busy");
      this.healthTimer = setTimeout(() => this.report("silent"), SILENT_AFTER_MS - BUSY_AFTER_MS);
    }, BUSY_AFTER_MS);
  }
  stopTimers() {
    clearTimeout(this.healthTimer);
    clearTimeout(this.repeatTimer);
  }
  report(health) {
    this.health = health;
    this.changed();
  }
};

// src/kernel/anywidget/jupyter.ts
function jupyterModel(model) {
  const behind = model.set("actions", model.get("actions"));
  return behind?.send_sync_message && behind._handle_comm_msg ? behind : void 0;
}
function syncNow(model, traits) {
  model.send_sync_message(traits, model.callbacks());
}
function watchSocket(model, reconnected) {
  const signal = model.widget_manager.kernel?.connectionStatusChanged;
  const slot = (_3, status) => status === "connected" && reconnected();
  signal?.connect(slot);
  return () => signal?.disconnect(slot);
}
async function mendSlowLoad(model) {
  try {
    await model._handle_comm_msg({ content: { data: {} } });
    return false;
  } catch {
    const anywidgetClass = Object.getPrototypeOf(model);
    const ipywidgetsClass = Object.getPrototypeOf(anywidgetClass);
    model.comm?.on_msg((message) => ipywidgetsClass._handle_comm_msg.call(model, message));
    return true;
  }
}

// src/kernel/anywidget/traits.ts
function viewIn(model) {
  const view = model.get("view");
  return typeof view === "string" ? JSON.parse(view) : view;
}
var TraitTransport = class {
  constructor(model) {
    this.model = model;
    this.first = viewIn(model);
    this.jupyter = jupyterModel(model);
  }
  model;
  first;
  jupyter;
  listener;
  listen(listener) {
    const { model, jupyter } = this;
    const delivered = () => listener.delivered(viewIn(model));
    const restored = () => this.listener?.restored();
    const lost = () => listener.lost();
    this.listener = listener;
    model.on("change:view", delivered);
    model.on("comm_live_update", lost);
    const stopWatching = jupyter && watchSocket(jupyter, restored);
    if (jupyter) mendSlowLoad(jupyter).then((mended) => mended && restored());
    return () => {
      this.listener = void 0;
      model.off("change:view", delivered);
      model.off("comm_live_update", lost);
      stopWatching?.();
    };
  }
  post(outbox) {
    this.model.set("actions", outbox);
    if (this.jupyter) syncNow(this.jupyter, { actions: outbox });
    else this.model.save_changes();
  }
  askForView() {
    try {
      this.model.send({ type: "repeat_view" });
    } catch {
      this.listener?.lost();
    }
  }
};

// src/kernel/anywidget/widget.tsx
var CHANGES = ["change:tooltip", "change:tabbable"];
function followUsualTraits(model, el) {
  const frame = el.querySelector(":scope > [tabindex]");
  const follow = () => {
    el.title = model.get("tooltip") ?? "";
    if (frame) frame.tabIndex = model.get("tabbable") === false ? -1 : 0;
  };
  const obey = (message) => {
    if (message.do === "focus" || message.do === "blur") frame?.[message.do]();
  };
  follow();
  for (const event of CHANGES) model.on(event, follow);
  model.on("msg:custom", obey);
  return () => {
    for (const event of CHANGES) model.off(event, follow);
    model.off("msg:custom", obey);
  };
}
function defineWidget(Root) {
  return () => {
    let kernel;
    return {
      initialize({ model }) {
        kernel = new Connection(new TraitTransport(model));
        return () => kernel.close();
      },
      render({ el, model }) {
        const host = {
          askForInvitation(hear) {
            const heard = ({ invitation }) => invitation && hear(invitation);
            model.on("msg:custom", heard);
            model.send({ type: "invitation" });
            return () => model.off("msg:custom", heard);
          }
        };
        J(
          /* @__PURE__ */ a3(HostContext.Provider, { value: host, children: /* @__PURE__ */ a3(Root, { kernel }) }),
          el
        );
        el.classList.add("golf-holder");
        const stopFollowing = followUsualTraits(model, el);
        return () => {
          stopFollowing();
          J(null, el);
        };
      }
    };
  };
}

// src/widgets/figure.tsx
var figure_default = defineWidget(Figure);
export {
  figure_default as default
};
