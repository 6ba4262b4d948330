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
  var u3, o4, e3, l3, c3, a4, s3, p3, y3, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
  for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
  if (g3) {
    for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
      for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y3 = _3 + p3 >> 1] < o4.__i ? _3 = y3 + 1 : p3 = y3;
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
  var s3, h3, y3, w2, _3, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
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
    for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _3, u3);
    for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t3, s3, _3, M[s3], u3);
    h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y3 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t3[s3] && P(t3, s3, b, M[s3], u3));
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
function y2(n2, t3) {
  var u3 = m2(3);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = true, u3.__ = n2, u3.u = t3, r2.__H.__h.push(u3));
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
function Rank({ rank, x: x3, y: y3, size }) {
  const squeezed = rank.length > 1 ? size * 0.86 : void 0;
  return /* @__PURE__ */ a3("text", { class: "golf-rank", x: x3, y: y3, "font-size": size, textLength: squeezed, lengthAdjust: "spacingAndGlyphs", children: rank });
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
function Pip({ suit, x: x3, y: y3, size, inverted }) {
  const transform = `translate(${x3} ${y3}) scale(${(inverted ? -1 : 1) * size / 20})`;
  return suit && /* @__PURE__ */ a3("path", { d: SHAPES[suit], transform, fill: "currentColor", stroke: "none" });
}

// src/cards/Sentence.tsx
var CARD = /\{(\w+)\}/g;
var CARD_AND_STOP = /\{(\w+)\}([.,;:?!)]*)/;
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
function Sentence({ line: { who, text } }) {
  return A2(
    () => /* @__PURE__ */ a3($, { children: [
      who && /* @__PURE__ */ a3("bdi", { class: "golf-who", children: who }),
      text.split(CARD_AND_STOP).map((part, index, parts) => {
        if (index % 3 !== 1) return index % 3 === 0 && part;
        return /* @__PURE__ */ a3("span", { class: "golf-unbroken", children: [
          /* @__PURE__ */ a3(Chip, { card: part }),
          parts[index + 1]
        ] }, index);
      })
    ] }),
    [who, text]
  );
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
function star(x3, y3, radius) {
  const corners = Array.from({ length: 10 }, (_3, at) => {
    const reach = at % 2 ? radius / 2 : radius;
    const angle = at * Math.PI / 5;
    return `${(x3 + reach * Math.sin(angle)).toFixed(1)} ${(y3 - reach * Math.cos(angle)).toFixed(1)}`;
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
  const legs = (role.legs ?? STANDING).flatMap(([bendX, bendY, x3, y3], side) => [
    [`M${side ? 56 : 44} 104Q${bendX} ${bendY} ${x3} ${y3}`, costume.stockings[side] ?? "", 7],
    [`M${x3} ${y3 + 1}h${side ? 5 : -5}`, costume.shoes, 6.5]
  ]);
  const arms = role.arms.map(
    ([bendX, bendY, x3, y3], side) => [
      `M${side ? 60 : 40} 79Q${bendX} ${bendY} ${x3} ${y3}`,
      costume.sleeves[side] ?? "",
      7
    ]
  );
  const hands = role.arms.map(([, , x3, y3]) => [`M${x3} ${y3}h.01`, person2.skin, 8]);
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
var mask = (x3, y3) => `M${x3 - 10} ${y3}q10 4 20 0c2 15-4 23-10 23s-12-8-10-23z`;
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
  const Figure = FIGURES[rank];
  if (!Figure) return null;
  return /* @__PURE__ */ a3("g", { stroke: INK2, "stroke-width": ".8", "stroke-linejoin": "round", "stroke-linecap": "round", children: [
    /* @__PURE__ */ a3("path", { d: "M29 7h64v81H71v45H7V52h22z", fill: "#fbf1d6", stroke: "#c9a24a" }),
    /* @__PURE__ */ a3(Figure, {}),
    /* @__PURE__ */ a3("g", { transform: "rotate(180 50 70)", children: /* @__PURE__ */ a3(Figure, {}) }),
    /* @__PURE__ */ a3("path", { d: "M19.5 67h61v6h-61z", fill: GOLD2 }),
    [28, 39, 50, 61, 72].map((x3) => /* @__PURE__ */ a3(Pip, { suit, x: x3, y: 70, size: 4 }, x3))
  ] });
}

// src/cards/ClassicFace.tsx
var sides = (...rows) => rows.flatMap((y3) => [
  [35.5, y3],
  [64.5, y3]
]);
var middle = (...rows) => rows.map((y3) => [50, y3]);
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
      spots?.map(([x3, y3]) => /* @__PURE__ */ a3(
        Pip,
        {
          suit,
          x: x3,
          y: y3,
          size: rank === "A" ? 48 : spots.length > 8 ? 18 : 21,
          inverted: y3 > 70
        },
        `${x3} ${y3}`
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
    const [Face2, Back] = company ? [CompanyFace, CompanyBack] : [ClassicFace, ClassicBack];
    return card === null ? /* @__PURE__ */ a3(Back, {}) : /* @__PURE__ */ a3(Face2, { card });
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
  const [x3, y3] = [from.x + from.width / 2, from.y + from.height / 2];
  const [across, down] = [to.x + to.width / 2 - x3, to.y + to.height / 2 - y3];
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
  return corners.map(([along, out]) => `${x3 - origin.x + along * cos - out * sin},${y3 - origin.y + along * sin + out * cos}`).join(" ");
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

// src/shell/Icon.tsx
var PATHS = {
  arrow: "M5 19L19 5M10 5h9v9",
  back: "M15 5l-7 7 7 7",
  branch: "M6 3v18M6 7c0 6 4 7 12 7M15 10l4 4-4 4",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  curtain: "M3 4h18M4 4v16h4q0-4-2-6 6-3 6-10 0 7 6 10-2 2-2 6h4V4",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  flag: "M8 20V4l10 4-10 4M4 20h10",
  forward: "M9 5l7 7-7 7",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  inspect: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 12.5v-2M10.5 12.5v-4.5M13 12.5v-3",
  keys: "M3 7h18v11H3zM7 11h.01M10.3 11h.01M13.7 11h.01M17 11h.01M8 14.5h8",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  mark: "M7 4h10v16H7zM3 8V2h4M21 16v6h-4",
  mask: "M5 4q7 2.5 14 0v8c0 5-3.5 8.5-7 8.5S5 17 5 12zM9 10h.01M15 10h.01M9 14q3 3 6 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5m0-5l-5 5",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  promote: "M12 20V7M6 12l6-6 6 6M5 3h14",
  question: "M8 8.5C8 3 16 3 16 8.5c0 3-4 3-4 6.5M12 19.5h.01",
  save: "M12 4v11M7 11l5 5 5-5M4 20h16",
  scores: "M4 5h16v14H4zM4 10h16M10 5v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9q2.2 3 0 6M18.5 6.5q4.2 5.5 0 11",
  spade: "M12 3c-2 4-8 6-8 10.5 0 4 6 4.5 8 .5 2 4 8 3.5 8-.5C20 9 14 7 12 3zM12 14v7M9 21h6",
  step: "M6 6l9 6-9 6zM18 6v12",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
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
function Button({ label, icon, look = "plain", disabled, tip, repeats, onPress }) {
  function press() {
    if (!disabled) onPress();
  }
  return /* @__PURE__ */ a3(
    "button",
    {
      type: "button",
      class: "golf-button",
      "data-look": look,
      "aria-label": label,
      "aria-disabled": disabled,
      title: tip ?? (icon && label),
      onClick: repeats ? press : singleClick(press),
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
var BUTTONS = { discard: "Discard it", pass: "Pass", knock: "Knock" };
function buttonChoice(choices = []) {
  const choice = choices.find(({ move }) => move in BUTTONS);
  return choice && { ...choice, label: BUTTONS[choice.move] ?? choice.label };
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

// src/shell/KeyboardNote.tsx
function KeyboardNote() {
  return /* @__PURE__ */ a3("span", { class: "golf-keyboard", children: [
    /* @__PURE__ */ a3(Icon, { name: "keys" }),
    /* @__PURE__ */ a3("span", { class: "golf-keyboard-off", children: "Click the table to use keys" }),
    /* @__PURE__ */ a3("span", { class: "golf-keyboard-on", children: "Keys on: press ? for help" })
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

// src/table/keys.ts
var PILE_KEYS = {
  stock: { stock: ["s"], pile: ["d", "p"] },
  deck: { stock: ["d"], pile: ["p"] }
};
function placeForKey(key, layout, seat) {
  if (/^[1-9]$/.test(key)) return slotPlace(seat, Number(key));
  if (key === "k") return "knock";
  return Object.entries(PILE_KEYS[layout] ?? {}).find(([, keys]) => keys.includes(key))?.[0];
}
var ARROWS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1]
};
function moveFocus(root, key, seat) {
  const arrow = ARROWS[key];
  const layout = findPlace(root, slotPlace(seat, 1))?.closest(".golf-layout");
  if (!arrow || !layout) return false;
  const cards = [...layout.querySelectorAll(".golf-place")];
  const width = layout.querySelectorAll(".golf-column").length;
  const at = cards.indexOf(focused(root));
  const rowStart = (at - at % width + arrow[1] * width + cards.length) % cards.length;
  cards[at < 0 ? 0 : rowStart + (at + arrow[0] + width) % width]?.focus({ preventScroll: true });
  return true;
}

// src/board/flights.ts
var EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
var reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
function fly(root, flights, duration, stagger = 0) {
  if (duration === 0 || reducedMotion()) return [];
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

// src/table/playback.ts
var PACE = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
var TIMES = {
  deal: { flight: 320, stagger: 22, hold: 900 },
  flip: { flight: 320, stagger: 0, hold: 340 },
  stock: { flight: 340, stagger: 0, hold: 700 },
  pile: { flight: 340, stagger: 0, hold: 700 },
  swap: { flight: 420, stagger: 90, hold: 750 },
  discard: { flight: 340, stagger: 0, hold: 600 },
  pass: { flight: 0, stagger: 0, hold: 400 },
  knock: { flight: 420, stagger: 120, hold: 900 },
  turn: { flight: 0, stagger: 0, hold: 0 },
  undo: { flight: 260, stagger: 0, hold: 0 },
  reveal: { flight: 520, stagger: 0, hold: 1700 },
  score: { flight: 0, stagger: 0, hold: 0 }
};
var LEAST_REVEAL_MS = 500;
var Playback = class extends Observable {
  /** `step` is on show. `passed` holds every step since the one drawn before, and ends with `step`. */
  step;
  passed = [];
  /** A step is not animated if it was already over when this view opened. */
  animate = false;
  pace = 1;
  /** While playback is paused, no further step starts. While it is frozen, the cards in the air stop as well. */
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
  get passedLines() {
    return this.passed.map((step) => step.line);
  }
  /** Steps not seen yet join the queue. With `skip`, only the last does. */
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
  /** The next step is shown at once. */
  next = () => {
    this.stop();
    this.passed = [];
    do {
      const step = this.queue.shift();
      if (!step) break;
      this.step = step;
      this.passed.push(step);
      this.wait = Math.max(TIMES[step.kind].hold * this.pace, step.kind === "reveal" ? LEAST_REVEAL_MS : 0);
    } while (this.wait === 0 && !this.paused);
    this.run();
    this.changed();
  };
  /** The animations of the step before end, and those that `start` returns take their place. */
  track(start) {
    for (const flight of this.flights) flight.cancel();
    this.flights = start();
    if (this.freezes) this.holdFlights();
  }
  /** These animations join the present step's, and the next step waits until they end. */
  accompany(animations) {
    this.stop();
    this.flights.push(...animations);
    this.wait = Math.max(this.wait, ...animations.map((each) => Number(each.effect?.getComputedTiming().endTime)));
    if (this.freezes) this.holdFlights();
    this.run();
  }
  setPaused(paused) {
    this.paused = paused;
    this.stop();
    this.run();
    this.changed();
  }
  /** Everything stops where it is, until the returned function is called. */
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
function usePlayback(root, match, speed, hidden = false) {
  const pace = PACE[speed] ?? 1;
  const [playback] = s2(() => {
    const opened = new Playback();
    opened.pace = pace;
    if (match) opened.receive(match.steps, !match.watching);
    return opened;
  });
  useObservable(playback);
  playback.pace = pace;
  if (match && !match.watching) playback.paused = false;
  if (match && !hidden) playback.receive(match.steps, false);
  d2(() => hidden ? playback.freeze() : void 0, [hidden]);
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

// src/table/session.ts
function setting(view, name) {
  return String(view.settings.find((each) => each.name === name)?.value);
}

// src/moves/MoveList.tsx
var WAYS = {
  arrowleft: "back",
  ",": "back",
  arrowright: "forward",
  ".": "forward",
  arrowup: "up",
  arrowdown: "down",
  home: "start",
  end: "end"
};
var DEEPEST = 5;
function cursorKey(key, send) {
  const way = WAYS[key.toLowerCase()];
  if (way) send({ type: "walk", way });
  return way !== void 0;
}
function Row({ row }) {
  return A2(() => /* @__PURE__ */ a3(Words, { row }), [row.tags ? row : JSON.stringify(row)]);
}
function Words({ row }) {
  const { line, grade } = row;
  return /* @__PURE__ */ a3($, { children: [
    row.lead && /* @__PURE__ */ a3("small", { class: "golf-move-lead", children: row.lead }),
    !row.lead && grade !== void 0 && /* @__PURE__ */ a3("span", { class: "golf-move-grade", title: grade ?? void 0 }),
    /* @__PURE__ */ a3("span", { class: "golf-move-words", children: [
      /* @__PURE__ */ a3(Sentence, { line: row.goes_on ? { who: "", text: line.text } : line }),
      row.glyph && /* @__PURE__ */ a3("b", { class: "golf-move-glyph", children: row.glyph }),
      row.dealt && /* @__PURE__ */ a3("span", { class: "golf-move-sign", role: "img", "aria-label": "Dealt at random", title: "Dealt at random", children: /* @__PURE__ */ a3(Icon, { name: "die" }) }),
      row.asks && /* @__PURE__ */ a3("b", { class: "golf-move-asks", children: "Question" }),
      " ",
      row.tags,
      row.remark && /* @__PURE__ */ a3("span", { class: "golf-move-remark", children: row.remark })
    ] }),
    /* @__PURE__ */ a3("span", { class: "golf-unseen", children: grade }),
    row.loss && /* @__PURE__ */ a3("b", { class: "golf-move-loss", children: [
      "loses ",
      row.loss
    ] })
  ] });
}
function MoveList({ list: { rows, at, before, after }, label = "Moves", send, onPick, grows }) {
  const box = _2(null);
  const id = _2(`golf-${Math.random()}`).current;
  const following = _2(grows);
  const [pointed, point] = s2(null);
  d2(() => point(null), [at]);
  const find = (node) => rows.find((row) => row.node === node);
  const active = find(pointed) ?? find(at) ?? (onPick && rows.at(grows ? -1 : 0));
  function showRow() {
    const [scroller, row] = [box.current, box.current?.querySelector("[data-active=true]")];
    if (!scroller || !row || !(find(pointed) ?? find(at) ?? following.current)) return;
    const room = Math.min(48, (scroller.clientHeight - row.offsetHeight) / 2);
    const lowest = row.offsetTop + row.offsetHeight + room - scroller.clientHeight;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), row.offsetTop - room);
  }
  d2(showRow, [at, pointed, grows && rows.length]);
  const showLatestRow = _2(showRow);
  showLatestRow.current = showRow;
  d2(() => {
    const observer = new ResizeObserver(() => showLatestRow.current());
    for (const each of [box.current, box.current?.querySelector("[role=listbox]")]) if (each) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) {
    following.current = grows && scrollHeight - scrollTop - clientHeight < 60;
  }
  function onKeyDown(event) {
    if (!onPick || !active) return;
    const from = rows.indexOf(active);
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: rows.length - 1 }[event.key];
    if (to !== void 0) point((rows[to] ?? active).node);
    else if (event.key === "Enter" || event.key === " ") onPick(active.node);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  const more = (count = 0, later = false) => count > 0 && /* @__PURE__ */ a3(
    Button,
    {
      look: "link",
      label: `${count} ${later ? "later" : "earlier"}`,
      disabled: !send,
      onPress: () => send?.({ type: "scroll", later })
    }
  );
  return /* @__PURE__ */ a3("div", { ref: box, class: "golf-moves", onScroll, children: [
    more(before),
    /* @__PURE__ */ a3(
      "div",
      {
        role: "listbox",
        "aria-label": label,
        tabIndex: 0,
        "aria-activedescendant": active && `${id}-${active.node}`,
        onKeyDown,
        children: rows.map((row) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys
          /* @__PURE__ */ a3(
            "div",
            {
              id: `${id}-${row.node}`,
              class: "golf-move",
              role: "option",
              "aria-selected": row.node === at,
              "data-active": row === active,
              "data-row": row.node,
              "data-tone": row.grade ?? void 0,
              "data-root": row.is_root,
              "data-side": Boolean(row.depth),
              "data-opens": row.opens,
              "data-goes-on": row.goes_on,
              style: { "--golf-depth": Math.min(row.depth ?? 0, DEEPEST) },
              onClick: () => onPick ? onPick(row.node) : send?.({ type: "visit", node: row.node }),
              children: /* @__PURE__ */ a3(Row, { row })
            },
            row.node
          )
        ))
      }
    ),
    more(after, true)
  ] });
}

// src/shell/fit.ts
var LEAST_FIT = 0.4;
var HALVINGS = 5;
var MARGINS = 8;
var SHORT2 = { height: 430, width: 560 };
function scrollersOf(root) {
  const found = [];
  for (let node = root.parentNode; node; node = node.parentNode ?? node.host) {
    if (!(node instanceof HTMLElement) || node.scrollHeight <= node.clientHeight + MARGINS) continue;
    if (/auto|scroll/.test(getComputedStyle(node).overflowY)) found.push(node);
  }
  return found;
}
function visibleHeight(root) {
  const outermost = window.parent === window ? innerHeight : screen.height;
  return Math.min(outermost, ...scrollersOf(root).map((panel) => panel.clientHeight)) - MARGINS;
}
function measureRoom(root) {
  const room = visibleHeight(root);
  root.style.setProperty("--golf-room", `${room}px`);
  root.toggleAttribute("data-short", room < SHORT2.height && root.offsetWidth >= SHORT2.width);
  return room;
}
function shrink(root, most = 1) {
  const available = measureRoom(root);
  const foot = footOf(root);
  if (!foot) return void root.style.removeProperty("--golf-fit");
  const heightAt = (fit) => {
    root.style.setProperty("--golf-fit", `${fit}`);
    return foot.getBoundingClientRect().bottom - root.getBoundingClientRect().top;
  };
  if (heightAt(most) <= available) return;
  let [fits, overflows2] = [LEAST_FIT, most];
  for (let count = 0; count < HALVINGS; count++) {
    const middle2 = (fits + overflows2) / 2;
    if (heightAt(middle2) <= available) fits = middle2;
    else overflows2 = middle2;
  }
  root.style.setProperty("--golf-fit", `${fits}`);
}
function footOf(root) {
  return root.querySelector(".golf-real-panel, .golf-table .golf-rail, .golf-review:has(.golf-board) > .golf-status");
}
function bringIntoView(root) {
  const dialog = root.querySelector(".golf-dialog");
  if (dialog) return void (root.contains(focused(root)) && dialog.scrollIntoView({ block: "nearest" }));
  root.scrollIntoView({ block: root.offsetHeight <= visibleHeight(root) ? "nearest" : "start" });
  if (root.querySelector(".golf-table")) footOf(root)?.scrollIntoView({ block: "nearest" });
}
function useFit(root, scene, inUse) {
  const width = _2(0);
  d2(() => {
    const element = root.current;
    if (!element || !width.current) return;
    shrink(element);
    const focus = focused(element);
    if (inUse() && (element.contains(focus) || focus === document.body || !focus)) bringIntoView(element);
  }, [scene]);
  d2(() => {
    const element = root.current;
    if (!element) return;
    let frame = 0;
    const refit = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        if (!element.offsetWidth) return;
        const first = !width.current;
        const isTurned = !first && width.current !== element.offsetWidth && element.contains(focused(element));
        width.current = element.offsetWidth;
        shrink(element);
        if (isTurned) bringIntoView(element);
        const { top } = element.getBoundingClientRect();
        if (first && top >= 0 && top < innerHeight && window.parent === window) bringIntoView(element);
      });
    };
    const observer = new ResizeObserver(() => element.offsetWidth !== width.current && refit());
    observer.observe(element);
    window.addEventListener("resize", refit);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      window.removeEventListener("resize", refit);
    };
  }, []);
}

// src/shell/Dialog.tsx
function Dialog({ title, shape = "narrow", footer, onClose, children }) {
  const ref = _2(null);
  d2(() => {
    const dialog = ref.current;
    const root = dialog?.closest(".golf-widget");
    if (!dialog || !root) return;
    measureRoom(root);
    const opener = focused(root);
    const show = () => dialog.scrollIntoView({ block: "nearest" });
    const watch = new ResizeObserver(show);
    if (root.contains(opener)) {
      const first = dialog.querySelector("[data-look=primary], [data-look=item]") ?? dialog;
      first.focus({ preventScroll: true });
      watch.observe(dialog);
      dialog.onanimationend = show;
    }
    return () => {
      watch.disconnect();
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

// src/shell/useSaving.ts
function useSaving(download) {
  const wanted = _2(false);
  d2(() => {
    if (!download || !wanted.current) return;
    wanted.current = false;
    const href = URL.createObjectURL(new Blob([download.text], { type: "application/octet-stream" }));
    const link = Object.assign(document.createElement("a"), { href, download: download.name });
    document.body.append(link);
    link.click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), 6e4);
  }, [download]);
  return () => {
    wanted.current = true;
  };
}

// src/lesson/panels.tsx
var OUTCOMES = { right: "Right", helped: "Right, with help", shown: "Shown", written: "Written" };
function Contents({ study, go, close }) {
  const box = _2(null);
  d2(() => queueMicrotask(() => box.current?.querySelector("[role=listbox]")?.focus()), []);
  const rows = study.contents.map(({ outcome, ...row }) => ({
    ...row,
    lead: `${row.node + 1}`,
    asks: row.asks && !outcome,
    tags: outcome && /* @__PURE__ */ a3("b", { "data-outcome": outcome, children: OUTCOMES[outcome] })
  }));
  return /* @__PURE__ */ a3(Dialog, { title: "Contents", onClose: close, children: /* @__PURE__ */ a3("div", { ref: box, class: "golf-contents", children: /* @__PURE__ */ a3(MoveList, { label: "Pages", list: { rows, at: study.at }, onPick: go }) }) });
}
function Keys({ layout, close }) {
  const named = (keys = []) => keys.join(" or ").replace(/\b\w\b/g, (key) => key.toUpperCase());
  const rows = [
    ["N or →, B or ←", "next page, back"],
    ["Home, End, C", "first page, last page, contents"],
    [named(PILE_KEYS[layout]?.stock), "answer: the stock"],
    [named(PILE_KEYS[layout]?.pile), "answer: the pile, discard or pass"],
    ["1 to 9", "answer: a card or an option"],
    ["Arrows, then Enter", "choose a card, while one is asked for"],
    ["H, A", "a hint, the answer"]
  ];
  return /* @__PURE__ */ a3(Dialog, { title: "Keys", onClose: close, children: /* @__PURE__ */ a3("dl", { class: "golf-lesson-keys", children: rows.flatMap(([keys, does]) => [/* @__PURE__ */ a3("dt", { children: keys }, keys), /* @__PURE__ */ a3("dd", { children: does }, does)]) }) });
}
var COPIES = [
  ["student", "Student copy", "The questions, with room to write. No hints and no answers."],
  ["key", "Answer key", "Every hint and answer, under its question."],
  ["handout", "Handout", "The whole lesson, with the answers at the end."],
  ["interactive", "Web page", "To step through in any browser, with Expert's scores and questions that answer back."]
];
function PrintChoices({ study: { download, copy_notes }, send, close }) {
  const expectFile = useSaving(download);
  function ask(copy) {
    expectFile();
    send({ type: "print", copy });
  }
  return /* @__PURE__ */ a3(Dialog, { title: "Print or export", onClose: close, children: [
    COPIES.map(([copy, label, about]) => /* @__PURE__ */ a3("div", { class: "golf-print-choice", children: [
      /* @__PURE__ */ a3(Button, { label, onPress: () => ask(copy) }),
      /* @__PURE__ */ a3("span", { children: about })
    ] }, copy)),
    /* @__PURE__ */ a3("p", { class: "golf-dialog-note", "aria-live": "polite", children: download ? `Downloaded ${download.name}.` : "Each is one file to open, print or send." }),
    copy_notes.length > 0 && /* @__PURE__ */ a3("section", { class: "golf-copy-notes", "aria-label": "Before you hand it out", children: [
      /* @__PURE__ */ a3("b", { children: "Before you hand it out" }),
      /* @__PURE__ */ a3("ul", { children: copy_notes.map((note, at) => /* @__PURE__ */ a3("li", { children: note }, at)) })
    ] })
  ] });
}

// src/maps/MoveMap.tsx
var FAR = 99;
var STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0]
};
var nameOf = (ranks) => ranks.join(" ");
var percent = (share) => `${100 * share}%`;
var within = (items, at) => items[Math.max(0, Math.min(at, items.length - 1))];
function MoveMap({ map, onOpen, withTable, children }) {
  const grid = _2(null);
  const [pointed, point] = s2(nameOf(map.chosen));
  const cells = map.rows.flat();
  const named = (name) => cells.find((each) => nameOf(each.ranks) === name);
  const cell = named(pointed) ?? named(nameOf(map.chosen));
  const focus = (to) => to && grid.current?.querySelector(`[data-case="${nameOf(to.ranks)}"]`)?.focus();
  d2(() => {
    const root = grid.current?.closest(".golf-widget");
    queueMicrotask(() => root && focused(root) === root && focus(cell));
  }, []);
  const onlyPoints = _2(false);
  function press(pressed, { detail }) {
    point(nameOf(pressed.ranks));
    if (pressed.is_possible && !(onlyPoints.current && detail > 0)) onOpen?.(pressed.ranks);
  }
  function step(event, row, column) {
    const by = STEPS[event.key];
    if (!by || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    focus(within(within(map.rows, row + by[0]) ?? [], column + by[1]));
  }
  const columns = map.rows[0]?.length ?? 0;
  const box = { left: percent(map.left), marginTop: percent(map.top), width: percent(map.side * columns) };
  return /* @__PURE__ */ a3("div", { class: "golf-map tex2jax_ignore mathjax_ignore", "data-finished": map.is_finished, children: [
    /* @__PURE__ */ a3("div", { class: "golf-map-chart", children: [
      /* @__PURE__ */ a3("div", { "aria-hidden": "true", dangerouslySetInnerHTML: { __html: map.picture } }),
      /* @__PURE__ */ a3("table", { ref: grid, class: "golf-map-cells", role: "grid", "aria-label": map.title, style: box, children: /* @__PURE__ */ a3("tbody", { children: map.rows.map((row, down) => /* @__PURE__ */ a3("tr", { children: row.map((each, across) => /* @__PURE__ */ a3("td", { children: /* @__PURE__ */ a3(
        "button",
        {
          type: "button",
          "data-case": nameOf(each.ranks),
          "data-pointed": each === cell,
          "data-opens": Boolean(onOpen) && each.is_possible,
          "aria-label": `${spokenLine(each.case)}: ${spokenLine(each.verdict)}`,
          tabIndex: each === cell ? 0 : -1,
          onPointerMove: ({ pointerType }) => pointerType !== "touch" && point(nameOf(each.ranks)),
          onPointerDown: ({ pointerType }) => {
            onlyPoints.current = pointerType === "touch" && each !== cell;
          },
          onFocus: () => point(nameOf(each.ranks)),
          onKeyDown: (event) => step(event, down, across),
          onClick: (event) => press(each, event)
        }
      ) }, across)) }, down)) }) })
    ] }),
    children && /* @__PURE__ */ a3("div", { class: "golf-map-controls", children }),
    cell && /* @__PURE__ */ a3("div", { class: "golf-map-words", children: [
      /* @__PURE__ */ a3("p", { class: "golf-map-case", children: /* @__PURE__ */ a3(Sentence, { line: cell.case }) }),
      /* @__PURE__ */ a3("p", { class: "golf-map-verdict", children: /* @__PURE__ */ a3(Sentence, { line: cell.verdict }) }),
      /* @__PURE__ */ a3("p", { "aria-live": "polite", children: cell.reason && /* @__PURE__ */ a3(Sentence, { line: cell.reason }) })
    ] }),
    (withTable || onOpen) && /* @__PURE__ */ a3("div", { class: "golf-map-foot", children: [
      withTable && /* @__PURE__ */ a3("div", { class: "golf-map-table", dangerouslySetInnerHTML: { __html: map.table } }),
      onOpen && cell && /* @__PURE__ */ a3(
        Button,
        {
          icon: "branch",
          label: "Open on the board",
          disabled: !cell.is_possible,
          onPress: () => onOpen(cell.ranks)
        }
      )
    ] })
  ] });
}

// src/shell/host.ts
var HostContext = Q({});

// src/shell/Notes.tsx
var HEALTH_NOTES = {
  well: null,
  busy: "The kernel is busy. Your move will be played as soon as it is free.",
  silent: "The kernel is not answering. It may still be busy; if it was restarted, run this cell again.",
  gone: "The kernel has stopped or restarted. Run this cell again to play."
};
var SAVED = "Your match is saved: the home screen will offer to resume it.";
var GAP = 8;
function kernelNote(health, saved) {
  const note = HEALTH_NOTES[health];
  return note && saved && health !== "busy" ? `${note} ${SAVED}` : note;
}
function useMessage({ error, notice, field, told }) {
  const [dismissed, setDismissed] = s2(-1);
  const [claimed, claim] = s2(false);
  const text = dismissed === told ? null : error ?? notice;
  return { text, good: !error, field, told, claimed, claim, dismiss: () => setDismissed(told) };
}
var MessageContext = Q(null);
function useFault(field) {
  const message = T2(MessageContext);
  const text = message?.field === field ? message.text : null;
  const [id] = s2(() => `golf-${Math.random()}`);
  const note = _2(null);
  d2(() => {
    if (!text) return;
    message?.claim(true);
    const dialog = note.current?.closest(".golf-dialog");
    note.current?.scrollIntoView({ block: "nearest" });
    dialog?.querySelector("[aria-invalid=true]")?.focus();
    return () => {
      message?.claim(false);
      message?.dismiss();
    };
  }, [text && message?.told]);
  return {
    marks: text ? { "aria-invalid": true, "aria-describedby": id, onBeforeInput: message?.dismiss } : {},
    note: text && /* @__PURE__ */ a3("p", { ref: note, id, class: "golf-fault", role: "alert", children: text })
  };
}
function Notes({ message, health, saved, pressed }) {
  const box = _2(null);
  const { troubleNote } = T2(HostContext);
  const note = troubleNote && health !== "well" ? troubleNote(health) : kernelNote(health, saved);
  const text = message.claimed ? null : message.text;
  d2(() => {
    const notes = box.current;
    if (!notes?.parentElement || !pressed.current || !(text || note)) return;
    const above = pressed.current.top - notes.offsetHeight - GAP;
    const lowest = notes.parentElement.offsetHeight - notes.offsetHeight - GAP;
    notes.style.top = `${Math.max(0, Math.min(above >= GAP ? above : pressed.current.bottom + GAP, lowest))}px`;
  }, [text, message.told, note]);
  return /* @__PURE__ */ a3("div", { ref: box, class: "golf-notes", role: "alert", children: [
    note && /* @__PURE__ */ a3("div", { class: "golf-note", children: /* @__PURE__ */ a3("span", { class: "golf-note-text", children: note }) }),
    text && /* @__PURE__ */ a3("div", { class: "golf-note", "data-good": message.good, children: [
      /* @__PURE__ */ a3("span", { class: "golf-note-text", children: text }),
      /* @__PURE__ */ a3(Button, { icon: "close", label: "Dismiss", look: "icon", onPress: message.dismiss })
    ] })
  ] });
}

// src/lesson/drafts.ts
var PREFIX = "golf-draft-1 ";
function readDraft(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}
function keepDraft(name, text) {
  try {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
  } catch {
  }
}

// src/lesson/WrittenAnswer.tsx
var MAX_ANSWER_LENGTH = 2e3;
function takenWord(saves) {
  return saves ? "Saved" : "Noted";
}
function WrittenAnswer({ question: { written, reply, given }, draft, saves, choose, children }) {
  const [isOpen, isLive] = [written === "open", given !== null];
  const taken = reply?.choice ?? given ?? "";
  const [unsent, setUnsent] = s2(() => readDraft(draft));
  const sent = _2(taken);
  const fault = useFault("answer");
  const text = unsent ?? (isOpen || isLive ? taken : "");
  const isTaken = text.trim() === taken;
  d2(() => {
    sent.current = taken;
    if (!isTaken) return;
    keepDraft(draft, null);
    if (text === taken && (isOpen || isLive)) setUnsent(null);
  }, [taken, isTaken]);
  function submit() {
    sent.current = text.trim();
    if (!isOpen) keepDraft(draft, null);
    choose(sent.current);
  }
  function sendIfChanged() {
    if (isOpen && text.trim() && text.trim() !== sent.current) submit();
  }
  d2(sendIfChanged, []);
  const shared = {
    ...fault.marks,
    class: "golf-field",
    "aria-label": "Your answer",
    value: text,
    onInput({ currentTarget }) {
      const { value } = currentTarget;
      keepDraft(draft, value.trim() === taken ? null : value);
      setUnsent(value);
    }
  };
  const label = isLive ? "Send" : !isOpen ? "Check" : saves ? "Save" : "Answer";
  const standing = isTaken ? takenWord(saves) : `Your changes are not ${takenWord(saves).toLowerCase()} yet`;
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-written", children: [
      isOpen ? /* @__PURE__ */ a3("textarea", { ...shared, maxLength: MAX_ANSWER_LENGTH, onBlur: sendIfChanged }) : /* @__PURE__ */ a3(
        "input",
        {
          ...shared,
          autocomplete: "off",
          enterkeyhint: "done",
          placeholder: "0.25, 1/4 or 25%",
          onKeyDown: (event) => event.key === "Enter" && submit()
        }
      ),
      /* @__PURE__ */ a3(Button, { look: "primary", label, onPress: submit }),
      fault.note
    ] }),
    isOpen && reply && /* @__PURE__ */ a3("div", { class: "golf-question-reply", "data-right": reply.right, children: [
      /* @__PURE__ */ a3("b", { children: reply.html ? `${standing}. A sample answer:` : standing }),
      children
    ] })
  ] });
}

// src/lesson/Words.tsx
function Prose({ html }) {
  return html ? /* @__PURE__ */ a3("div", { class: "golf-prose", dangerouslySetInnerHTML: { __html: html } }) : null;
}
function Question({ question, offered, draft, saves, choose, help }) {
  const { options, hints, reply, outcome, written } = question;
  const verdict = reply?.right ? outcome === "shown" ? "Answer" : "Right" : "Not that";
  const offersHint = question.offers_hints && (question.more_hints || !written);
  return /* @__PURE__ */ a3("div", { class: "golf-question", children: [
    /* @__PURE__ */ a3("span", { class: "golf-words-label", children: "Question" }),
    /* @__PURE__ */ a3(Prose, { html: question.html }),
    options.map(({ text, right, html }) => /* @__PURE__ */ a3(
      "button",
      {
        type: "button",
        class: "golf-question-option",
        "data-right": right,
        "aria-pressed": text === question.given || void 0,
        onClick: () => choose(text),
        children: [
          /* @__PURE__ */ a3("b", { "aria-hidden": "true", children: right !== null && (right ? "✓" : "✗") }),
          /* @__PURE__ */ a3("span", { dangerouslySetInnerHTML: { __html: html } })
        ]
      },
      text
    )),
    written && (written === "open" || !outcome) && /* @__PURE__ */ a3(WrittenAnswer, { question, draft, saves, choose, children: /* @__PURE__ */ a3(Prose, { html: reply?.html ?? "" }) }, draft),
    question.sent && /* @__PURE__ */ a3("div", { class: "golf-question-hint", children: [
      /* @__PURE__ */ a3("span", { class: "golf-words-label", children: "You sent" }),
      /* @__PURE__ */ a3("p", { class: "golf-question-sent", dir: "auto", children: question.sent })
    ] }),
    hints.map((hint, index) => /* @__PURE__ */ a3("div", { class: "golf-question-hint", children: [
      /* @__PURE__ */ a3("span", { class: "golf-words-label", children: [
        "Hint ",
        index + 1
      ] }),
      /* @__PURE__ */ a3(Prose, { html: hint })
    ] }, index)),
    reply && written !== "open" && /* @__PURE__ */ a3("div", { class: "golf-question-reply", "data-right": reply.right, children: [
      /* @__PURE__ */ a3("b", { children: `${verdict}: ${reply.choice}` }),
      /* @__PURE__ */ a3(Prose, { html: reply.html })
    ] }, reply.choice),
    !outcome && /* @__PURE__ */ a3("div", { class: "golf-question-buttons", children: [
      offered && /* @__PURE__ */ a3(Button, { label: offered.label, onPress: () => choose(offered.move) }),
      offersHint && /* @__PURE__ */ a3(Button, { label: "Hint", repeats: true, disabled: !question.more_hints, onPress: () => help("hint") }),
      question.offers_answer && written !== "open" && /* @__PURE__ */ a3(Button, { label: "Show answer", onPress: () => help("answer") })
    ] })
  ] });
}
function Words2({ study, bare, go, openCell, children, ...actions }) {
  const { at, page, contents, title, learner, saves } = study;
  const { question, resume } = page;
  const scroller = _2(null);
  const news = `${question?.hints.length} ${question?.reply?.choice}`;
  d2(() => {
    const panel = scroller.current;
    const asked = question?.reply || question?.hints.length ? panel?.querySelector(".golf-question") : null;
    const over = asked && panel ? asked.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom : null;
    panel?.scrollTo(0, over === null ? 0 : panel.scrollTop + over + 12);
    if (asked?.closest(".golf-widget:focus-within"))
      asked.querySelector(".golf-question-reply")?.scrollIntoView({ block: "nearest" });
  }, [at, news]);
  const draft = JSON.stringify([learner, title, at, question?.html]);
  const heading = page.heading || bare && at === 0 && title;
  const context = [contents[at]?.depth ? "Side line" : null, page.hole].filter(Boolean).join(" · ");
  return /* @__PURE__ */ a3("div", { class: bare ? "golf-words golf-cloth" : "golf-words", children: /* @__PURE__ */ a3("article", { ref: scroller, class: "golf-words-sheet tex2jax_ignore mathjax_ignore", tabIndex: 0, "data-scrolls": true, children: [
    context && /* @__PURE__ */ a3("span", { class: "golf-words-label", children: context }),
    heading && /* @__PURE__ */ a3("h3", { class: "golf-words-heading", children: heading }),
    page.played.length > 0 && /* @__PURE__ */ a3("ul", { class: "golf-words-played", children: page.played.map((line, index) => /* @__PURE__ */ a3("li", { children: [
      /* @__PURE__ */ a3(Sentence, { line }),
      page.glyphs[index] && /* @__PURE__ */ a3("b", { class: "golf-move-glyph", children: page.glyphs[index] })
    ] }, index)) }),
    /* @__PURE__ */ a3(Prose, { html: page.html }),
    question && /* @__PURE__ */ a3(
      Question,
      {
        question,
        offered: buttonChoice(page.choices),
        draft,
        saves,
        ...actions
      },
      at
    ),
    page.map && /* @__PURE__ */ a3(MoveMap, { map: page.map, onOpen: openCell }, at),
    children,
    resume !== null && /* @__PURE__ */ a3(Button, { label: "Back to the main line", onPress: () => go(resume) }),
    page.counted.map((line, index) => /* @__PURE__ */ a3("p", { class: "golf-words-counted", children: /* @__PURE__ */ a3(Sentence, { line }) }, index))
  ] }) });
}

// src/lesson/Lesson.tsx
var PAGE_KEYS = { n: 1, ".": 1, pagedown: 1, b: -1, ",": -1, pageup: -1 };
var PAGE_ARROWS = { arrowright: 1, arrowleft: -1 };
function spoken({ heading, played, html, question, status }, saves) {
  const plain = (markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent;
  const verdict = question?.written === "open" ? `${takenWord(saves)}.` : question?.reply?.right ? "Right." : "Not that.";
  const news = [question?.reply && `${verdict} ${question.reply.html}`];
  if (question && (question.reply || question.hints.length)) return plain([...news, question.hints.at(-1)].join(" "));
  return [heading, ...played.map(spokenLine), plain(html + (question?.html ?? "")), spokenLine(status)].join(" ");
}
function PageCount({ study: { at, contents, score } }) {
  return /* @__PURE__ */ a3("span", { class: "golf-lesson-progress", style: { "--golf-progress": (at + 1) / contents.length }, children: [
    score && /* @__PURE__ */ a3("b", { class: "golf-lesson-score", children: score }),
    /* @__PURE__ */ a3("span", { children: [
      /* @__PURE__ */ a3("span", { class: "golf-unseen", children: "Page " }),
      at + 1,
      " / ",
      contents.length
    ] })
  ] });
}
function useLesson(root, view, send, tools, onward, { analyse, follows, covered, words, buttons } = {}) {
  const { study } = view;
  const { at, page, contents } = study;
  const { question } = page;
  const playback = usePlayback(root, { steps: page.steps, watching: false }, setting(view, "speed"));
  const board = page.steps.length ? playback.step?.board : void 0;
  const [panel, setPanel] = s2(null);
  const open = question !== null && question.outcome === null;
  const last = contents.length - 1;
  const turn = (by) => send({ type: "turn", page: by, relative: true });
  const choose = (choice) => send({ type: "choose", page: at, choice });
  const help = (kind) => send({ type: "help", page: at, kind });
  function go(to) {
    setPanel(null);
    send({ type: "turn", page: to, relative: false });
  }
  y2(() => {
    if (page.map && !page.map.is_finished && !follows) send({ type: "fillmap", page: at });
  }, [at, page.map?.done]);
  function press(key) {
    const seat = board?.turn ?? 0;
    const place = placeForKey(key, setting(view, "key_layout"), seat);
    const choice = question?.options[Number(key) - 1]?.text ?? page.choices.find((each) => each.place === place)?.move;
    const picking = open && page.choices.some((each) => each.place.startsWith("slot"));
    const by = PAGE_KEYS[key] ?? (picking ? void 0 : PAGE_ARROWS[key]);
    if (choice) choose(choice);
    else if (follows) return picking && root.current !== null && moveFocus(root.current, key, seat);
    else if (by) turn(by);
    else if (key === "enter" && !open) turn(1);
    else if (key === "home" || key === "end") go(key === "home" ? 0 : last);
    else if (key === "h" && question) help("hint");
    else if (key === "a" && question) help("answer");
    else if (key === "c" || key === "?") setPanel(key === "c" ? "contents" : "keys");
    else return picking && root.current !== null && moveFocus(root.current, key, seat);
    return true;
  }
  function onKey(key) {
    if (!panel) return press(key.toLowerCase());
    if (key === "Escape") setPanel(null);
    return key === "Escape";
  }
  const content = /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(
      "div",
      {
        class: "golf-lesson",
        inert: panel !== null || covered,
        "data-board": board !== void 0,
        "data-totals": page.totals,
        children: [
          /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
            /* @__PURE__ */ a3(Icon, { name: "flag" }),
            /* @__PURE__ */ a3("h2", { class: "golf-lesson-title", title: study.title, children: study.title }),
            /* @__PURE__ */ a3(KeyboardNote, {}),
            /* @__PURE__ */ a3(PageCount, { study }),
            analyse && study.can_analyse && /* @__PURE__ */ a3(Button, { look: "tool", icon: "branch", label: "Analyse", onPress: analyse }),
            !follows && /* @__PURE__ */ a3(Button, { look: "tool", icon: "log", label: "Contents", onPress: () => setPanel("contents") }),
            study.printable && /* @__PURE__ */ a3(Button, { look: "icon", icon: "print", label: "Print or export", onPress: () => setPanel("print") }),
            tools
          ] }),
          board && /* @__PURE__ */ a3(
            Board,
            {
              board,
              choices: page.choices,
              marks: page.marks,
              arrows: page.arrows,
              onChoose: ({ move }) => choose(move)
            }
          ),
          /* @__PURE__ */ a3(
            Words2,
            {
              study,
              bare: !board,
              choose,
              help,
              go,
              openCell: study.can_analyse ? analyse : void 0,
              children: words
            }
          ),
          /* @__PURE__ */ a3("div", { class: "golf-status", children: [
            !follows && /* @__PURE__ */ a3(Button, { label: "Back", repeats: true, disabled: at === 0, onPress: () => turn(-1) }),
            /* @__PURE__ */ a3("p", { class: "golf-status-line", children: /* @__PURE__ */ a3(Sentence, { line: page.status }) }),
            buttons,
            follows ? null : onward && at === last ? /* @__PURE__ */ a3(Button, { look: open ? "plain" : "primary", label: onward.label, onPress: onward.press }) : /* @__PURE__ */ a3(
              Button,
              {
                look: open || at === last ? "plain" : "primary",
                label: open && at < last ? "Skip" : "Next",
                repeats: true,
                disabled: at === last,
                onPress: () => turn(1)
              }
            )
          ] })
        ]
      }
    ),
    panel === "contents" && /* @__PURE__ */ a3(Contents, { study, go, close: () => setPanel(null) }),
    panel === "print" && /* @__PURE__ */ a3(PrintChoices, { study, send, close: () => setPanel(null) }),
    panel === "keys" && /* @__PURE__ */ a3(Keys, { layout: setting(view, "key_layout"), close: () => setPanel(null) })
  ] });
  return { content, onKey, announcement: spoken(page, study.saves), busy: playback.busy };
}

// src/shell/Question.tsx
function Question2({ title, text, yes, no, onYes, onNo }) {
  const footer = /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Button, { label: yes, onPress: onYes }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: no, onPress: onNo })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title, footer, onClose: onNo, children: /* @__PURE__ */ a3("p", { class: "golf-dialog-text", children: text }) });
}

// src/exercise/useExercise.tsx
function useExercise(root, { exercise, review, settings }, send, exit, analyse) {
  const keys = _2(null);
  if (!exercise) return null;
  const props = { root, settings, keys, send, analyse, exit: review || !exit ? { place: "the review" } : exit };
  return {
    content: /* @__PURE__ */ a3(Exercise, { study: exercise, ...props }, exercise.title),
    onKey: (key) => keys.current?.(key) ?? false,
    scene: `${exercise.title} ${exercise.at}`
  };
}
function Exercise({ root, study, settings, exit, keys, analyse, send }) {
  const [confirming, setConfirming] = s2(false);
  const isKept = study.lesson !== null && study.saves;
  const leave = () => send({ type: "leaveexercise" });
  const wayOut = /* @__PURE__ */ a3(Button, { look: "tool", icon: "close", label: `Back to ${exit.place}`, onPress: leave });
  const onward = exit.onward ?? { label: "Finish", press: leave };
  const lesson = useLesson(root, { study, settings }, (step) => send({ type: "exercisestep", step }), wayOut, onward, {
    analyse
  });
  keys.current = (key) => {
    if (!confirming && lesson.onKey(key)) return true;
    if (key === "Escape") setConfirming(!confirming);
    return key === "Escape";
  };
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { inert: confirming, children: lesson.content }),
    confirming && /* @__PURE__ */ a3(
      Question2,
      {
        title: `Leave ${study.title}?`,
        text: `You are on page ${study.at + 1} of ${study.contents.length}, and your place will ${isKept ? "" : "not "}be kept.`,
        yes: "Leave",
        no: "Carry on",
        onYes: leave,
        onNo: () => setConfirming(false)
      }
    ),
    /* @__PURE__ */ a3("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true", children: lesson.announcement })
  ] });
}

// src/inspector/Picker.tsx
function CardPicker({ editor, place, onPick, close }) {
  const { suits = [], unseen = [] } = editor ?? {};
  const deck = suits.flat();
  function pick2(card) {
    onPick(card);
    close();
  }
  function onKeyDown(event) {
    const cells = [...event.currentTarget.children];
    const across = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!by) return;
    event.preventDefault();
    let at = cells.indexOf(event.target) + by;
    while (cells[at] && !cells[at]?.matches("button")) at += by;
    cells[at]?.focus();
  }
  const first = deck.find((card) => unseen.includes(card));
  const footer = place.startsWith("slot") && /* @__PURE__ */ a3(Button, { label: "Face down", onPress: () => pick2(null) });
  return /* @__PURE__ */ a3(Dialog, { title: "Pick an unseen card", shape: "wide", footer, onClose: close, children: /* @__PURE__ */ a3("div", { class: "golf-picker", role: "toolbar", "aria-label": "Unseen cards", onKeyDown, children: deck.map(
    (card) => unseen.includes(card) ? /* @__PURE__ */ a3(
      "button",
      {
        type: "button",
        class: "golf-place",
        "aria-label": spokenCard(card),
        "data-look": card === first ? "item" : void 0,
        tabIndex: card === first ? 0 : -1,
        onClick: (event) => event.detail < 2 && pick2(card),
        children: /* @__PURE__ */ a3(Card, { card })
      },
      card
    ) : /* @__PURE__ */ a3("span", { class: "golf-place" }, card)
  ) }) });
}

// src/shell/ListBox.tsx
function ListBox({ label, rows, selected, onPoint, onSelect, selectsOnFocus }) {
  function onKeyDown(event) {
    const options = [...event.currentTarget.children];
    const at = options.indexOf(event.target);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1, Enter: at, " ": at }[event.key];
    if (to === void 0) return;
    event.preventDefault();
    event.stopPropagation();
    options[to]?.focus();
    if (event.key === "Enter" || event.key === " ") onSelect?.(at);
  }
  return /* @__PURE__ */ a3(
    "div",
    {
      class: "golf-list",
      role: "listbox",
      "aria-label": label,
      onKeyDown,
      onPointerLeave: ({ currentTarget }) => currentTarget.contains(focused(currentTarget)) || onPoint?.(null),
      onFocusOut: () => onPoint?.(null),
      children: rows.map((row, at) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the list takes the keys
        /* @__PURE__ */ a3(
          "div",
          {
            class: "golf-list-row",
            role: "option",
            "aria-selected": at === selected,
            tabIndex: at === (selected < 0 ? rows.length - 1 : selected) ? 0 : -1,
            onPointerMove: () => onPoint?.(at),
            onFocus: () => {
              onPoint?.(at);
              if (selectsOnFocus) onSelect?.(at);
            },
            onClick: () => onSelect?.(at),
            children: row
          },
          at
        )
      ))
    }
  );
}

// src/ranking/MovePicker.tsx
function MovePicker({ label, rows, row, pick: pick2 }) {
  return /* @__PURE__ */ a3(
    "select",
    {
      class: "golf-field",
      "aria-label": label,
      value: row.place,
      onChange: (event) => pick2(event.currentTarget.value),
      children: rows.map((each) => /* @__PURE__ */ a3("option", { value: each.place, children: each.short_name }, each.place))
    }
  );
}

// src/ranking/Comparison.tsx
var SIDES = ["First move", "Second move"];
function Spread({ bands, forecasts }) {
  const tallest = Math.max(...forecasts.flatMap((each) => each.spread));
  const every = Math.ceil(bands.length / 7);
  return /* @__PURE__ */ a3("div", { class: "golf-outcomes", role: "img", "aria-label": "The spread of final scores after each move", children: bands.map((band, at) => /* @__PURE__ */ a3("span", { "data-score": at % every === 0 ? points(band) : void 0, children: forecasts.map(({ spread }, side) => /* @__PURE__ */ a3("i", { "data-side": side, style: { height: `${100 * (spread[at] ?? 0) / tallest}%` } }, side)) }, band)) });
}
function Comparison({ ranking: { rows, evidence }, row, selection }) {
  const both = [row, selection.other ?? row];
  const forecasts = both.flatMap((each) => evidence.forecasts[rows.indexOf(each)] ?? []);
  const line = (label, value, more) => /* @__PURE__ */ a3("tr", { children: [
    /* @__PURE__ */ a3("th", { scope: "row", children: label }),
    forecasts.map((forecast, side) => /* @__PURE__ */ a3("td", { children: [
      /* @__PURE__ */ a3("b", { children: value(forecast) }),
      " ",
      more && /* @__PURE__ */ a3("small", { children: [
        more(forecast),
        " pair"
      ] })
    ] }, side))
  ] }, label);
  return /* @__PURE__ */ a3("div", { class: "golf-comparison", children: [
    /* @__PURE__ */ a3("div", { class: "golf-comparison-moves", children: both.map((each, side) => /* @__PURE__ */ a3("span", { "data-side": side, children: /* @__PURE__ */ a3(
      MovePicker,
      {
        label: SIDES[side] ?? "",
        rows,
        row: each,
        pick: (place) => selection.pick(side, place)
      }
    ) }, side)) }),
    /* @__PURE__ */ a3("table", { children: [
      /* @__PURE__ */ a3("thead", { children: /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "col", children: "On average" }),
        both.map(({ name }, side) => /* @__PURE__ */ a3("th", { scope: "col", "data-side": side, children: /* @__PURE__ */ a3(Sentence, { line: name }) }, side))
      ] }) }),
      /* @__PURE__ */ a3("tbody", { children: [
        /* @__PURE__ */ a3("tr", { children: [
          /* @__PURE__ */ a3("th", { scope: "row", children: "Loses" }),
          both.map(({ loss }, side) => /* @__PURE__ */ a3("td", { children: /* @__PURE__ */ a3("b", { children: loss }) }, side))
        ] }),
        forecasts[0]?.columns.map(
          (_3, at) => line(
            `Column ${at + 1}`,
            ({ columns }) => columns[at]?.points,
            ({ columns }) => columns[at]?.pair
          )
        ),
        line("Final score", (each) => each.score),
        line(`${evidence.next_player} (next) scores`, (each) => each.next_score),
        line("Own turns left", (each) => each.turns),
        line("Out before others", (each) => each.goes_out)
      ] })
    ] }),
    /* @__PURE__ */ a3(Spread, { bands: evidence.bands, forecasts }),
    /* @__PURE__ */ a3("p", { class: "golf-means", children: "The taller a bar, the likelier that final score." })
  ] });
}

// src/ranking/Figures.tsx
function Figures({ figures }) {
  return /* @__PURE__ */ a3("dl", { class: "golf-move-figures", children: figures.map(({ label, value, means }) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("dt", { children: label }),
    /* @__PURE__ */ a3("dd", { children: value }),
    /* @__PURE__ */ a3("dd", { class: "golf-means", children: means })
  ] }, label)) });
}

// src/ranking/Reason.tsx
function Reason({ ranking: { rows }, selection, row, coach: { wonder, compare, lesson } }) {
  const { page, other, told, turnTo } = selection;
  const missing = !told && other?.move;
  y2(() => void (missing && compare?.(row.move, missing)), [row.move, missing]);
  const worse = rows.findLast((each) => each === row || each === other);
  const shown = told ?? (compare ? void 0 : worse);
  const own = rows.find((each) => each === shown);
  const { principle } = shown ?? {};
  const what_if = page === "details" ? null : own?.what_if;
  const way = (to, label) => /* @__PURE__ */ a3(Button, { label: page === to ? "All moves" : label, onPress: () => turnTo(page === to ? "moves" : to) });
  return /* @__PURE__ */ a3("div", { class: "golf-reason", "aria-live": "polite", children: [
    page === "moves" && /* @__PURE__ */ a3("p", { class: "golf-reason-verdict", "data-tone": row.grade, children: [
      /* @__PURE__ */ a3("b", { children: /* @__PURE__ */ a3(Sentence, { line: row.name }) }),
      " ",
      row.judgement,
      "."
    ] }),
    page !== "details" && shown && /* @__PURE__ */ a3("p", { class: "golf-reason-text", children: [
      principle && /* @__PURE__ */ a3("b", { class: "golf-principle", title: principle.rule, children: principle.name }),
      !told && "Against the best move: ",
      /* @__PURE__ */ a3(Sentence, { line: shown.reason })
    ] }),
    what_if && /* @__PURE__ */ a3("p", { class: "golf-what-if", children: what_if.text }),
    /* @__PURE__ */ a3("div", { class: "golf-reason-asks", children: [
      way("details", "Details"),
      rows.length > 1 && way("compare", "Compare"),
      wonder && own && rows.length > 1 && page !== "details" && /* @__PURE__ */ a3(
        Button,
        {
          look: what_if?.found ? "primary" : "plain",
          label: what_if?.found ? "Show me" : "What if?",
          disabled: what_if?.found === false,
          onPress: () => wonder(own.move, Boolean(what_if))
        }
      ),
      lesson && principle && /* @__PURE__ */ a3(Button, { label: "Lesson", onPress: () => lesson(principle.key) })
    ] })
  ] });
}

// src/ranking/Ranking.tsx
function Moves({ ranking, selection }) {
  const { rows, own_level } = ranking;
  const { row } = selection;
  const still = rows.some((each) => each.played);
  const place = (at) => rows[at]?.place ?? "";
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-ranking-head", "aria-hidden": "true", children: [
      /* @__PURE__ */ a3("span", { class: "golf-ranking-method", children: own_level ? "" : capital(ranking.method) }),
      /* @__PURE__ */ a3("span", { children: own_level ? `${ranking.loss_heading}: Expert` : ranking.loss_heading }),
      own_level && /* @__PURE__ */ a3("span", { class: "golf-ranking-own", children: capital(own_level) })
    ] }),
    ranking.note && /* @__PURE__ */ a3("p", { class: "golf-ranking-note", children: ranking.note }),
    /* @__PURE__ */ a3(
      ListBox,
      {
        label: "Moves, best first",
        selected: row ? rows.indexOf(row) : 0,
        onPoint: (at) => still || selection.point(at === null ? null : place(at)),
        onSelect: (at) => selection.choose(place(at)),
        selectsOnFocus: true,
        rows: rows.map((each) => /* @__PURE__ */ a3("span", { class: "golf-ranked", "data-ranked": each.move, "data-tone": each.grade, children: [
          /* @__PURE__ */ a3("span", { class: "golf-ranked-name", children: /* @__PURE__ */ a3(Sentence, { line: each.name }) }),
          /* @__PURE__ */ a3("span", { class: "golf-ranked-bar", style: { "--golf-bar": each.bar }, children: [
            each.verdict,
            each.played && /* @__PURE__ */ a3("b", { class: "golf-ranked-played", children: "played" })
          ] }),
          /* @__PURE__ */ a3("b", { class: "golf-ranked-loss", children: each.loss }),
          each.own !== null && /* @__PURE__ */ a3("span", { class: "golf-ranked-own", children: [
            /* @__PURE__ */ a3("span", { class: "golf-unseen", children: [
              own_level,
              " "
            ] }),
            each.own
          ] })
        ] }, each.move))
      }
    )
  ] });
}
function Details({ ranking, selection, row }) {
  return /* @__PURE__ */ a3("div", { class: "golf-details", children: [
    /* @__PURE__ */ a3(MovePicker, { label: "Move", rows: ranking.rows, row, pick: selection.choose }),
    /* @__PURE__ */ a3(Figures, { figures: row.figures }),
    /* @__PURE__ */ a3("p", { class: "golf-means", children: [
      "After “",
      /* @__PURE__ */ a3(Sentence, { line: row.name }),
      "”, ",
      ranking.evidence.columns_meaning
    ] })
  ] });
}
function Ranking({ coach = {}, ...props }) {
  const { ranking, selection } = props;
  const { row, page } = selection;
  if (!row) return null;
  return /* @__PURE__ */ a3("div", { class: "golf-ranking", "data-own": ranking.own_level !== null, "data-page": page, children: [
    page === "moves" && /* @__PURE__ */ a3(Moves, { ...props }),
    page === "details" && /* @__PURE__ */ a3(Details, { ...props, row }),
    page === "compare" && /* @__PURE__ */ a3(Comparison, { ...props, row }),
    /* @__PURE__ */ a3(Reason, { ...props, row, coach })
  ] });
}

// src/ranking/useSelection.ts
function useSelection(ranking, position) {
  const rows = ranking?.rows ?? [];
  const played = rows.find((each) => each.played);
  const moment = `${position} ${played?.place}`;
  const [last, setLast] = s2({ moment });
  const [wanted, setWanted] = s2("moves");
  const change = (to) => setLast((old) => {
    const isSame = old.moment === moment && Object.entries(to).every(([key, at]) => old[key] === at);
    return isSame ? old : { ...old.moment === moment && old, moment, ...to };
  });
  d2(() => change({}), [moment]);
  const page = wanted === "compare" && rows.length < 2 ? "moves" : wanted;
  const find = (place) => rows.find((row2) => last.moment === moment && row2.places.includes(place ?? ""));
  const pointed = page === "moves" ? find(last.pointed) : void 0;
  const row = pointed ?? find(last.chosen) ?? played ?? rows[0];
  const candidates = [find(last.second), rows.find((each) => each.move === row?.against), ...rows];
  const other = page === "compare" ? candidates.find((each) => each && each !== row) : void 0;
  const told = ranking && row && other ? between(ranking, row, other) : row;
  const forecast = row && page !== "moves" && ranking?.evidence.forecasts[rows.indexOf(row)];
  return {
    page,
    row,
    other,
    told,
    overlay: {
      preview: forecast ? row : pointed,
      lit: told?.lit,
      forecast: ranking && forecast ? { seat: ranking.evidence.seat, columns: forecast.columns } : void 0
    },
    point: (place) => change({ pointed: place }),
    choose: (chosen) => page !== "compare" && change({ chosen }),
    pick: (side, place) => change(side ? { second: place } : { chosen: place, second: other?.place }),
    turnTo(to) {
      change({ chosen: row?.place, pointed: null, second: void 0 });
      setWanted(to);
    }
  };
}
function between({ compared }, row, other) {
  if (row.against === other.move) return row;
  if (other.against === row.move) return other;
  return compared && [row, other].every(({ move }) => compared.moves.includes(move)) ? compared : void 0;
}

// src/shell/Options.tsx
function Options({ label, value, options, onChange }) {
  const [group] = s2(() => `golf-${Math.random()}`);
  return /* @__PURE__ */ a3("div", { class: "golf-options", role: "radiogroup", "aria-label": label, children: [
    /* @__PURE__ */ a3("span", { class: "golf-options-label", children: label }),
    /* @__PURE__ */ a3("div", { class: "golf-options-row", children: options.map((option) => /* @__PURE__ */ a3("label", { class: "golf-option", title: option.tip, children: [
      /* @__PURE__ */ a3("input", { type: "radio", name: group, checked: option.value === value, onChange: () => onChange(option.value) }),
      /* @__PURE__ */ a3("span", { children: option.label })
    ] }, option.label)) })
  ] });
}

// src/analysis/TypedField.tsx
var PAUSE_MS = 200;
function TypedField({ label, value, waiting, multiline, whole, onText, ...rest }) {
  const ref = _2(null);
  const state = _2({}).current;
  const latest = _2(onText);
  latest.current = onText;
  function flush() {
    clearTimeout(state.timer);
    if (state.unsent !== void 0) latest.current(state.unsent);
    state.unsent = void 0;
  }
  function onInput() {
    clearTimeout(state.timer);
    [state.unsent, state.isTyping] = [ref.current?.value, true];
    if (!whole) state.timer = setTimeout(flush, PAUSE_MS);
  }
  function finish() {
    flush();
    state.isTyping = false;
  }
  function onKeyDown({ key }) {
    if (key !== "Enter" || multiline) return;
    finish();
    if (!whole) ref.current?.closest(".golf-widget")?.focus({ preventScroll: true });
  }
  d2(() => {
    if (ref.current && !state.isTyping && (!waiting || !ref.current.dataset.filled)) {
      [ref.current.value, ref.current.dataset.filled] = [value, "true"];
    }
  }, [value, waiting]);
  d2(() => flush, []);
  const props = { ...rest, ref, class: "golf-field", "aria-label": label, onInput, onKeyDown, onBlur: finish };
  return multiline ? /* @__PURE__ */ a3("textarea", { ...props }) : /* @__PURE__ */ a3("input", { ...props, autocomplete: "off" });
}

// src/analysis/Annotations.tsx
var [MAX_COMMENT, MAX_LABEL] = [1e5, 40];
function Glyphs({ analysing: { view, node, send } }) {
  const { glyph, glyphs } = view.notes;
  return /* @__PURE__ */ a3("fieldset", { class: "golf-glyphs", "aria-label": "Judge the move", children: glyphs.map(({ value, label }) => /* @__PURE__ */ a3(
    "button",
    {
      type: "button",
      title: capital(label),
      "aria-label": capital(label),
      "aria-pressed": value === glyph,
      onClick: () => send({ type: "setglyph", node, glyph: value === glyph ? "" : `${value}` }),
      children: value
    },
    label
  )) });
}
function Pointers({ analysing: { view, node, waiting, send } }) {
  const { notes, board } = view;
  return /* @__PURE__ */ a3($, { children: [
    notes.marks.map(({ place, label }) => /* @__PURE__ */ a3("div", { class: "golf-pointer", "data-marks": place, children: [
      /* @__PURE__ */ a3(
        TypedField,
        {
          label: `Label for ${spokenPlace(place, board)}`,
          placeholder: `Label ${spokenPlace(place, board)}`,
          value: label,
          waiting,
          maxLength: MAX_LABEL,
          onText: (text) => send({ type: "setmark", node, place, label: text })
        }
      ),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "icon",
          icon: "close",
          label: `Unmark ${spokenPlace(place, board)}`,
          onPress: () => send({ type: "setmark", node, place, label: null })
        }
      )
    ] }, place)),
    notes.arrows.map((arrow) => /* @__PURE__ */ a3("div", { class: "golf-pointer", children: [
      /* @__PURE__ */ a3("span", { children: spokenArrow(arrow, board) }),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "icon",
          icon: "close",
          label: `Rub out: ${spokenArrow(arrow, board)}`,
          onPress: () => send({ type: "setarrow", node, ...arrow })
        }
      )
    ] }, arrow.start + arrow.end))
  ] });
}
function Annotations({ analysing }) {
  const { view, node, waiting, send, tool, pickUp } = analysing;
  const { notes } = view;
  const toggle = (name) => pickUp(tool?.name === name ? null : { name });
  return /* @__PURE__ */ a3("div", { class: "golf-annotations", children: [
    /* @__PURE__ */ a3(
      TypedField,
      {
        label: "Comment",
        placeholder: "Write a comment. Markdown works.",
        value: notes.comment,
        waiting,
        maxLength: MAX_COMMENT,
        multiline: true,
        onText: (text) => send({ type: "setcomment", node, text })
      }
    ),
    /* @__PURE__ */ a3(Prose, { html: notes.html }),
    notes.glyphs.length > 0 && /* @__PURE__ */ a3(Glyphs, { analysing }),
    /* @__PURE__ */ a3("div", { class: "golf-annotations-row", children: [
      /* @__PURE__ */ a3(
        Button,
        {
          look: tool?.name === "mark" ? "primary" : "plain",
          icon: "mark",
          label: "Mark",
          onPress: () => toggle("mark")
        }
      ),
      /* @__PURE__ */ a3(
        Button,
        {
          look: tool?.name === "arrow" ? "primary" : "plain",
          icon: "arrow",
          label: "Arrow",
          onPress: () => toggle("arrow")
        }
      )
    ] }),
    /* @__PURE__ */ a3(Pointers, { analysing }),
    notes.question && /* @__PURE__ */ a3("div", { class: "golf-asked", children: /* @__PURE__ */ a3(Prose, { html: notes.question_html }) }),
    /* @__PURE__ */ a3("div", { class: "golf-annotations-row", children: /* @__PURE__ */ a3(Button, { icon: "question", label: notes.question ? "Edit the question" : "Ask here", onPress: analysing.ask }) }),
    /* @__PURE__ */ a3("div", { class: "golf-annotations-row", children: /* @__PURE__ */ a3(Button, { icon: "hint", label: "Add Expert's notes", onPress: () => analysing.press("add_notes") }) })
  ] });
}

// src/analysis/bars.tsx
function Toolbar({ analysing: { view, command, open } }) {
  const { file } = view;
  return /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
    view.back ? /* @__PURE__ */ a3(Button, { look: "icon", icon: "back", label: `Back to ${view.back}`, onPress: () => command("close") }) : /* @__PURE__ */ a3(Icon, { name: "branch" }),
    /* @__PURE__ */ a3("h2", { class: "golf-analysis-title", title: view.title, children: view.title }),
    /* @__PURE__ */ a3("span", { class: "golf-analysis-kept", children: file.is_saved ? "Saved" : file.has_changes && "Draft" }),
    /* @__PURE__ */ a3(KeyboardNote, {}),
    /* @__PURE__ */ a3(Button, { look: "tool", icon: "undo", label: "Undo", repeats: true, disabled: !view.can_undo, onPress: () => command("undo") }),
    /* @__PURE__ */ a3(Button, { look: "tool", icon: "edit", label: "Set up", onPress: () => command("set_up") }),
    /* @__PURE__ */ a3(Button, { look: "tool", icon: "eye", label: "Preview", onPress: () => command("preview") }),
    /* @__PURE__ */ a3(Button, { look: "tool", icon: "save", label: "Save", onPress: () => open("save") }),
    /* @__PURE__ */ a3(Button, { look: "icon", icon: "menu", label: "Menu", onPress: () => open("menu") })
  ] });
}
function statusOf({ view, tool }) {
  if (!tool || view.setup) return view.fan?.question ?? view.status;
  const arrow = tool.name === "arrow" && (tool.start ? "Now choose where it ends." : "Choose where the arrow starts.");
  return { who: "", text: arrow || "Choose a card to mark." };
}
function StatusButtons({ analysing }) {
  const { view, node, tool, send, press, command, pickUp } = analysing;
  if (tool) return /* @__PURE__ */ a3(Button, { label: "Cancel", onPress: () => pickUp(null) });
  if (view.setup || view.fan) {
    return /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3(Button, { label: "Cancel", onPress: () => command("put_away") }),
      view.setup ? /* @__PURE__ */ a3(Button, { look: "primary", label: "Analyse this", onPress: () => command("finish_setup") }) : /* @__PURE__ */ a3(
        Button,
        {
          look: "primary",
          icon: "die",
          label: "Deal one",
          onPress: () => send({ type: "pickcard", node, rank: null })
        }
      )
    ] });
  }
  if (view.can_turn_up)
    return /* @__PURE__ */ a3(Button, { look: "primary", icon: "die", label: "Turn them up", onPress: () => press("turn_up") });
  const offered = buttonChoice(view.choices);
  return offered ? /* @__PURE__ */ a3(Button, { look: "primary", label: offered.label, onPress: () => send({ type: "trymove", node, move: offered.move }) }) : null;
}
function Status({ analysing }) {
  return /* @__PURE__ */ a3("div", { class: "golf-status", children: [
    /* @__PURE__ */ a3("p", { class: "golf-status-line", children: /* @__PURE__ */ a3(Sentence, { line: statusOf(analysing) }) }),
    /* @__PURE__ */ a3(StatusButtons, { analysing })
  ] });
}
function Steps({ analysing: { view, send, press } }) {
  const { can_go_back, can_go_on } = view.moves;
  const walk = (way) => () => send({ type: "walk", way });
  return /* @__PURE__ */ a3("div", { class: "golf-analysis-steps", children: [
    /* @__PURE__ */ a3(Button, { look: "icon", icon: "back", label: "Previous move", repeats: true, disabled: !can_go_back, onPress: walk("back") }),
    /* @__PURE__ */ a3(Button, { look: "icon", icon: "forward", label: "Next move", repeats: true, disabled: !can_go_on, onPress: walk("forward") }),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "promote",
        label: "Make main line",
        disabled: !view.can_promote,
        onPress: () => press("promote")
      }
    ),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "trash",
        label: "Delete from here",
        disabled: !view.can_delete,
        onPress: () => press("delete")
      }
    )
  ] });
}

// src/shell/wording.ts
function day(time) {
  return new Date(time).toLocaleDateString(void 0, { day: "numeric", month: "short", year: "numeric" });
}

// src/chart/Drawing.tsx
function Drawing({ svg, name = "golf-drawing" }) {
  return /* @__PURE__ */ a3("span", { class: name, dangerouslySetInnerHTML: { __html: svg } });
}

// src/analysis/Chart.tsx
function Chart({ analysing: { view, node, send } }) {
  const { player, svg, keys, nodes, slips, worst, is_complete } = view.chart;
  const left = (at) => `${100 * at / Math.max(nodes.length - 1, 1)}%`;
  function visit({ clientX, currentTarget }) {
    const { x: x3, width } = currentTarget.getBoundingClientRect();
    const nearest = nodes[Math.round((clientX - x3) / width * (nodes.length - 1))];
    if (nearest) send({ type: "visit", node: nearest });
  }
  return /* @__PURE__ */ a3("div", { class: "golf-margin", "data-complete": is_complete, children: [
    /* @__PURE__ */ a3("div", { class: "golf-margin-head", children: [
      /* @__PURE__ */ a3("bdi", { children: player }),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "link",
          label: "Worst move",
          disabled: worst === null,
          onPress: () => worst && send({ type: "visit", node: worst })
        }
      )
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-margin-plot", role: "img", "aria-label": `The margin of ${player} along this line`, onClick: visit, children: [
      /* @__PURE__ */ a3(Drawing, { svg }),
      slips.map(({ at, grade }) => /* @__PURE__ */ a3("i", { class: "golf-margin-slip", "data-tone": grade, style: { left: left(at) } }, at)),
      /* @__PURE__ */ a3("i", { class: "golf-margin-cursor", style: { left: left(nodes.indexOf(node)) } })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-margin-keys", children: keys.map((key) => /* @__PURE__ */ a3("span", { children: [
      /* @__PURE__ */ a3(Drawing, { svg: key.svg, name: "golf-margin-key" }),
      key.name,
      " ",
      /* @__PURE__ */ a3("b", { children: key.value })
    ] }, key.name)) })
  ] });
}

// src/analysis/Cloth.tsx
var FLIGHT_MS = { slow: 420, normal: 240, fast: 130, instant: 0 };
function choicesOn({ view, tool }) {
  if (view.setup) return view.setup.editor.places;
  if (!tool) return view.choices;
  const slots = view.board.seats.flatMap(({ cards }, seat) => cards.map((_3, at) => slotPlace(seat, at + 1)));
  const label = tool.name === "mark" ? "mark it" : tool.start ? "end the arrow here" : "start an arrow here";
  return [...slots, "stock", "pile", "hand"].map((place) => ({ place, move: `${tool.name} ${place}`, label }));
}
function placeUnder({ clientX, clientY, currentTarget }) {
  const page = currentTarget.getRootNode();
  return page.elementFromPoint(clientX, clientY)?.closest(".golf-board [data-place]")?.dataset.place;
}
function Cloth({ analysing, speed, selection, pointed, onChoose }) {
  const { view, node, tool, send, pickUp } = analysing;
  const { notes, fan, setup, ranking } = view;
  const ref = _2(null);
  const [drag, setDrag] = s2(null);
  d2(() => {
    const flying = ref.current ? fly(ref.current, view.flights, FLIGHT_MS[speed] ?? 0) : [];
    return () => flying.forEach((each) => void each.cancel());
  }, [node]);
  d2(() => void (tool && ref.current?.scrollIntoView({ block: "nearest" })), [tool?.name]);
  function onPointerDown(event) {
    const start2 = event.button === 0 && !setup && placeUnder(event);
    if (start2) setDrag({ start: start2, end: start2 });
  }
  function onPointerMove(event) {
    const end = drag && (placeUnder(event) ?? drag.start);
    if (drag && end && end !== drag.end) setDrag({ ...drag, end });
  }
  function onPointerUp(event) {
    const end = placeUnder(event);
    setDrag(null);
    if (!drag || !end || end === drag.start) return;
    send({ type: "setarrow", node, start: drag.start, end });
    pickUp(null);
  }
  function select({ target }) {
    const place = target.closest("[data-place]")?.dataset.place;
    if (place && !drag && ranking?.rows.some((row) => row.place === place)) selection?.choose(place);
  }
  const start = tool?.name === "arrow" && tool.start;
  const scores = fan ? { lit: [fan.place], preview: pointed?.place ? { place: pointed.place, card: pointed.held } : void 0 } : selection && !tool ? { marks: ranking?.marks, ...selection.overlay } : { lit: start ? [start] : [] };
  const arrows = drag && drag.start !== drag.end ? [...notes.arrows, drag] : notes.arrows;
  const board = A2(
    () => /* @__PURE__ */ a3(
      Board,
      {
        board: view.board,
        choices: fan ? [] : choicesOn(analysing),
        onChoose,
        ...setup ? {} : { ...scores, labels: notes.marks, arrows }
      }
    ),
    [view, tool, drag, pointed, selection?.row, selection?.overlay.preview]
  );
  return /* @__PURE__ */ a3(
    "div",
    {
      ref,
      class: "golf-analysis-cloth",
      "data-tool": tool?.name,
      ...{ onPointerDown, onPointerMove, onPointerUp },
      onPointerLeave: () => setDrag(null),
      onPointerCancel: () => setDrag(null),
      onPointerOver: select,
      onFocusIn: select,
      children: board
    }
  );
}

// src/analysis/Fan.tsx
var RANK_KEYS = { "1": "10", "0": "10", t: "10", "*": JOKER };
function fanKey(root, fan, key, pick2) {
  const cards = [...root.querySelectorAll("button.golf-chance")];
  const by = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 }[key];
  const rank = RANK_KEYS[key] ?? key.toUpperCase();
  if (by) {
    const at = cards.indexOf(focused(root));
    cards.at(at < 0 ? Math.min(by, 0) : (at + by) % cards.length)?.focus({ preventScroll: true });
  } else if (key === "d" || key === "enter") pick2(null);
  else if (fan.cards.some((card) => card.rank === rank)) pick2(rank);
  else return false;
  return true;
}
function spoken2({ rank, chance, reply, worth, followed }) {
  const then = reply && `${spokenLine(reply)}, margin ${worth}`;
  return [`${spokenCard(rank)}, ${chance}`, then, followed && "In the list already"].filter(Boolean).join(". ");
}
function Face({ card }) {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("b", { class: "golf-chance-odds", children: card.count ? card.chance : "none" }),
    /* @__PURE__ */ a3("span", { class: "golf-chance-copies", children: Array.from({ length: card.copies }, (_3, at) => /* @__PURE__ */ a3("i", { "data-left": at < card.count }, at)) }),
    /* @__PURE__ */ a3("span", { class: "golf-chance-card", children: [
      card.count ? /* @__PURE__ */ a3(Card, { card: card.card }) : card.rank,
      card.followed && /* @__PURE__ */ a3("span", { class: "golf-chance-seen", children: "✓" })
    ] }),
    card.worth && /* @__PURE__ */ a3("b", { class: "golf-chance-worth", children: card.worth }),
    /* @__PURE__ */ a3("span", { class: "golf-chance-reply", children: card.reply && /* @__PURE__ */ a3(Sentence, { line: card.reply }) })
  ] });
}
function Fan({ fan, side, onPick, onPoint }) {
  const ref = _2(null);
  d2(() => {
    const root = ref.current?.closest(".golf-widget");
    if (root?.contains(focused(root))) {
      root.focus({ preventScroll: true });
      ref.current?.scrollIntoView({ block: "nearest" });
    }
    return () => onPoint(null);
  }, []);
  const middle2 = (fan.cards.length - 1) / 2;
  return /* @__PURE__ */ a3("fieldset", { ref, class: "golf-chances", "data-side": side, "aria-label": "Cards that could come", children: [
    /* @__PURE__ */ a3("div", { class: "golf-chances-cards", style: { "--golf-ranks": fan.cards.length }, children: fan.cards.map((card, at) => {
      const style = { "--golf-turn": at - middle2, "--golf-swing": Math.abs(card.swing) };
      return card.count ? /* @__PURE__ */ a3(
        "button",
        {
          type: "button",
          class: "golf-chance",
          style,
          "data-rank": card.rank,
          "data-good": card.swing > 0,
          "aria-label": spoken2(card),
          onClick: singleClick(() => onPick(card.rank)),
          onPointerEnter: () => onPoint(card),
          onPointerLeave: () => onPoint(null),
          onFocus: () => onPoint(card),
          children: /* @__PURE__ */ a3(Face, { card })
        },
        card.rank
      ) : /* @__PURE__ */ a3("span", { class: "golf-chance", style, "data-gone": true, role: "img", "aria-label": `No ${card.rank}`, children: /* @__PURE__ */ a3(Face, { card }) }, card.rank);
    }) }),
    /* @__PURE__ */ a3("p", { class: "golf-chances-about", children: fan.about })
  ] });
}

// src/analysis/Followed.tsx
var ignore = () => {
};
function Followed({ view, speed }) {
  const { fan, ranking, moves } = view;
  const selection = useSelection(ranking, moves.at);
  const commands = { send: ignore, press: ignore, command: ignore, open: ignore, ask: ignore, pickUp: ignore };
  const analysing = { view, node: moves.at, waiting: false, tool: null, ...commands };
  const played = moves.rows.find((row) => row.node === moves.at);
  return /* @__PURE__ */ a3("div", { class: "golf-table golf-analysis", "data-node": moves.at, "data-setup": "false", "data-follows": true, children: [
    /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
      /* @__PURE__ */ a3(Icon, { name: "branch" }),
      /* @__PURE__ */ a3("h2", { class: "golf-analysis-title", children: view.title }),
      /* @__PURE__ */ a3("span", { class: "golf-analysis-kept", children: "Your teacher's board" })
    ] }),
    /* @__PURE__ */ a3(Cloth, { ...{ analysing, speed, selection }, pointed: null, onChoose: ignore }),
    fan && /* @__PURE__ */ a3(Fan, { fan, side: fan.seat === view.board.bottom ? "far" : "near", onPick: ignore, onPoint: ignore }),
    /* @__PURE__ */ a3("div", { class: "golf-status", "aria-live": "polite", "aria-atomic": "true", children: [
      /* @__PURE__ */ a3("span", { class: "golf-unseen", children: played && spokenLine(played.line) }),
      /* @__PURE__ */ a3("p", { class: "golf-status-line", children: /* @__PURE__ */ a3(Sentence, { line: statusOf(analysing) }) })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-analysis-line", children: /* @__PURE__ */ a3("div", { children: /* @__PURE__ */ a3(MoveList, { list: moves }) }) }),
    /* @__PURE__ */ a3("div", { class: "golf-side", "data-study": "true", children: /* @__PURE__ */ a3("div", { class: "golf-inspector-page", tabIndex: 0, "data-scrolls": true, children: [
      /* @__PURE__ */ a3(Prose, { html: view.notes.html }),
      ranking && /* @__PURE__ */ a3(Ranking, { ranking, selection })
    ] }) })
  ] });
}

// src/analysis/keys.ts
var COMMANDS = { e: "expert", o: "play_out", l: "promote", delete: "delete" };
function backOut({ view, tool, pickUp, command }, root) {
  if (focused(root)?.matches("textarea, input:not([type=radio]), select")) root.focus({ preventScroll: true });
  else if (tool) pickUp(null);
  else if (view.fan || view.setup) command("put_away");
  else if (view.back) command("close");
  else return false;
  return true;
}
function moveAmongCards(root, key) {
  const by = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 }[key];
  if (!by) return false;
  const cards = [...root.querySelectorAll(".golf-board [data-move]")];
  const at = cards.indexOf(focused(root));
  cards.at(at < 0 ? Math.min(by, 0) : (at + by) % cards.length)?.focus({ preventScroll: true });
  return true;
}
function analysisKey(analysing, targets, key) {
  const { view, node, tool, send, press, command, open, pickUp } = analysing;
  const { root } = targets;
  if (key === "escape") return backOut(analysing, root);
  if (view.fan) return fanKey(root, view.fan, key, (rank) => send({ type: "pickcard", node, rank }));
  const place = key === "h" ? "hand" : placeForKey(key, targets.layout, view.board.turn ?? view.board.bottom);
  if (place) {
    const choice = choicesOn(analysing).find((each) => each.place === place);
    if (choice) targets.choose(choice);
    return true;
  }
  if (tool || view.setup) return moveAmongCards(root, key);
  const name = COMMANDS[key];
  const { worst } = view.chart;
  const others = {
    w: () => worst && send({ type: "visit", node: worst }),
    u: () => command("undo"),
    v: () => command("preview"),
    f: () => open("save"),
    "?": () => open("keys"),
    m: () => pickUp({ name: "mark" }),
    a: () => pickUp({ name: "arrow" }),
    q: analysing.ask,
    c: targets.writeComment,
    i: targets.switchPage,
    enter: () => view.can_turn_up && press("turn_up")
  };
  if (name) press(name);
  else if (others[key]) others[key]();
  else return cursorKey(key, send);
  return true;
}

// src/table/Help.tsx
function KeysDialog({ rows, close }) {
  return /* @__PURE__ */ a3(Dialog, { title: "Keys", onClose: close, children: /* @__PURE__ */ a3("dl", { class: "golf-keys", children: rows.map(([keys, does]) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("dt", { children: keys.map((key) => /* @__PURE__ */ a3("kbd", { children: capital(key) }, key)) }),
    /* @__PURE__ */ a3("dd", { children: does })
  ] }, does)) }) });
}

// src/analysis/panels.tsx
function Menu({ analysing, expectFile }) {
  const { view, command, press, open } = analysing;
  const item = (label, act, disabled = false) => /* @__PURE__ */ a3(
    Button,
    {
      look: "item",
      label,
      disabled,
      onPress: () => {
        open(null);
        act();
      }
    }
  );
  return /* @__PURE__ */ a3(Dialog, { title: "Menu", shape: "menu", onClose: () => open(null), children: [
    item("Set up", () => command("set_up")),
    item("Preview", () => command("preview")),
    item("Export a web page", () => {
      expectFile();
      command("export");
    }),
    item("Turn the table", () => command("turn_table")),
    item("Expert's notes", () => press("add_notes")),
    item("Unsaved work", () => command("list_drafts")),
    item("Discard changes", () => open("revert"), !view.file.has_changes),
    item("Keys", () => open("keys"))
  ] });
}
function Keys2({ layout, close }) {
  const piles = PILE_KEYS[layout];
  const rows = [
    [["←", "→"], "Go back or on; Home and End go all the way"],
    [["↑", "↓"], "Go up or down the list, into its side lines"],
    [[...piles?.stock ?? [], ...piles?.pile ?? [], "1 to 9", "k"], "Play, as at the table"],
    [["A to K", "enter"], "In the fan: pick that rank, or deal one"],
    [["e", "o"], "Expert's move, and play it out"],
    [["w"], "Go to the worst move"],
    [["l", "delete"], "Make this the main line, and delete from here"],
    [["c", "q"], "Write a comment, and ask a question"],
    [["m", "a"], "Mark a card, and draw an arrow"],
    [["i"], "Switch between Scores and Notes"],
    [["u"], "Undo"],
    [["v", "f"], "Preview, and save to a file"],
    [["esc"], "Leave a field, a tool, a panel or the board"]
  ];
  return /* @__PURE__ */ a3(KeysDialog, { rows, close });
}
function Revert({ analysing: { command, open } }) {
  return /* @__PURE__ */ a3(
    Question2,
    {
      title: "Discard your changes?",
      text: "Everything since this was opened or last saved will go, and Undo will not bring it back.",
      yes: "Discard",
      no: "Keep them",
      onYes: () => {
        open(null);
        command("revert");
      },
      onNo: () => open(null)
    }
  );
}
function Save({ analysing, expectFile }) {
  const { view, send, open } = analysing;
  const { file } = view;
  const [title, setTitle] = s2(view.title);
  const [name, setName] = s2(file.name);
  const [tried, setTried] = s2("");
  const fault = useFault("file");
  const first = _2(null);
  const savesBefore = _2(file.saves).current;
  d2(() => first.current?.focus({ preventScroll: true }), []);
  d2(() => void (file.saves > savesBefore && open(null)), [file.saves]);
  function save(overwrite) {
    if (file.downloads) expectFile();
    setTried(name);
    send({ type: "saveboard", title, name, overwrite });
  }
  const clash = tried === name && file.clash;
  const field = (value, set) => ({
    class: "golf-field",
    value,
    onInput: ({ currentTarget }) => set(currentTarget.value),
    onKeyDown: ({ key }) => key === "Enter" && save(false)
  });
  const footer = /* @__PURE__ */ a3($, { children: [
    clash && /* @__PURE__ */ a3(Button, { label: "Replace it", onPress: () => save(true) }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: file.downloads ? "Download" : "Save the lesson", onPress: () => save(false) })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title: "Save as a lesson", footer, onClose: () => open(null), children: [
    /* @__PURE__ */ a3("label", { class: "golf-save-field", children: [
      "Title ",
      /* @__PURE__ */ a3("input", { ref: first, ...field(title, setTitle) })
    ] }),
    /* @__PURE__ */ a3("label", { class: "golf-save-field", children: [
      "File ",
      /* @__PURE__ */ a3("input", { ...field(name, setName), ...fault.marks, spellcheck: false, autocapitalize: "off" })
    ] }),
    fault.note,
    clash && /* @__PURE__ */ a3("p", { class: "golf-fault", role: "alert", children: [
      clash,
      " Choose another name, or replace it."
    ] })
  ] });
}
function Drafts({ analysing: { send, command }, drafts }) {
  const [doomed, setDoomed] = s2("");
  return /* @__PURE__ */ a3(Dialog, { title: "Unsaved work", onClose: () => command("put_away"), children: [
    drafts.length === 0 && /* @__PURE__ */ a3("p", { class: "golf-dialog-text", children: "There is none, besides what is on the board." }),
    drafts.map(({ name, title, about, kept }) => /* @__PURE__ */ a3("div", { class: "golf-draft", children: [
      /* @__PURE__ */ a3("span", { children: [
        /* @__PURE__ */ a3("b", { children: title }),
        about,
        ", ",
        day(kept)
      ] }),
      /* @__PURE__ */ a3(Button, { label: "Open", onPress: () => send({ type: "usedraft", name, discard: false }) }),
      /* @__PURE__ */ a3(
        Button,
        {
          look: doomed === name ? "plain" : "icon",
          icon: "trash",
          label: doomed === name ? "Discard for good" : `Discard ${title}`,
          onPress: () => doomed === name ? send({ type: "usedraft", name, discard: true }) : setDoomed(name)
        }
      )
    ] }, name))
  ] });
}

// src/analysis/QuestionEditor.tsx
var KINDS = [
  { value: "move", label: "Move" },
  { value: "options", label: "Options" },
  { value: "number", label: "Number" },
  { value: "open", label: "Open" }
];
var blank = (right) => ({ choice: "", right, reply: "" });
var BLANKS = {
  move: [],
  options: [blank(true), blank(false)],
  number: [blank(true)],
  open: [blank(true)]
};
function Field({ label, value, onText }) {
  return /* @__PURE__ */ a3(
    "textarea",
    {
      class: "golf-field",
      "aria-label": label,
      placeholder: label,
      value,
      onInput: ({ currentTarget }) => onText(currentTarget.value)
    }
  );
}
function AnswerRow({ analysing, kind, number, answer, onChange }) {
  const reply = (text) => onChange({ ...answer, reply: text });
  if (kind === "open") return /* @__PURE__ */ a3(Field, { label: "A sample answer, if you like", value: answer.reply, onText: reply });
  const choice = {
    class: "golf-field",
    "aria-label": `Answer ${number}`,
    value: answer.choice,
    onInput: ({ currentTarget }) => onChange({ ...answer, choice: currentTarget.value })
  };
  return /* @__PURE__ */ a3("div", { class: "golf-answer-row", children: [
    /* @__PURE__ */ a3("label", { children: [
      /* @__PURE__ */ a3("input", { type: "checkbox", checked: answer.right, onChange: () => onChange({ ...answer, right: !answer.right }) }),
      "Right"
    ] }),
    kind === "move" ? /* @__PURE__ */ a3("select", { ...choice, children: analysing.view.ranking?.rows.map(({ move, short_name }) => /* @__PURE__ */ a3("option", { value: move, children: short_name }, move)) }) : /* @__PURE__ */ a3("input", { ...choice, placeholder: kind === "number" ? "4/45, or 5.9 ± 0.1" : `Option ${number}` }),
    /* @__PURE__ */ a3(Field, { label: `Reply to answer ${number}`, value: answer.reply, onText: reply }),
    /* @__PURE__ */ a3(Button, { look: "icon", icon: "close", label: `Remove answer ${number}`, onPress: () => onChange(null) })
  ] });
}
var replaced = (items, at, item) => items.flatMap((each, index) => index !== at ? [each] : item === null ? [] : [item]);
function QuestionEditor({ analysing, question }) {
  const { view, node, waiting, send, open } = analysing;
  const [{ kind, prompt, hints }, setForm] = s2(question);
  const [byKind, setByKind] = s2({ ...BLANKS, [question.kind]: question.answers });
  const answers = kind === "open" && !byKind.open.length ? BLANKS.open : byKind[kind];
  const change = (to) => setForm({ kind, prompt, hints, answers, ...to });
  const setAnswers = (to) => setByKind({ ...byKind, [kind]: to });
  const fault = useFault("question");
  const form = _2(null);
  d2(() => form.current?.querySelector("textarea")?.focus({ preventScroll: true }), []);
  const sent = _2(false);
  const isChanged = JSON.stringify({ kind, prompt, hints, answers }) !== JSON.stringify(question);
  d2(() => {
    if (waiting) return;
    if (sent.current && !fault.note) open(null);
    sent.current = false;
  }, [waiting]);
  function submit(asked) {
    sent.current = true;
    send({ type: "setquestion", node, question: asked });
  }
  const finish = () => isChanged ? submit({ kind, prompt, hints, answers }) : open(null);
  const unlisted = view.ranking?.rows.find(({ move }) => answers.every(({ choice }) => choice !== move))?.move;
  const add = () => setAnswers([...answers, { ...blank(false), choice: kind === "move" ? unlisted ?? "" : "" }]);
  const footer = /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Button, { label: "Remove the question", onPress: () => submit(null) }),
    /* @__PURE__ */ a3(Button, { label: "Cancel", onPress: () => open(null) }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: "Done", onPress: finish })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title: "Ask here", shape: "wide", footer, onClose: finish, children: /* @__PURE__ */ a3("div", { ref: form, class: "golf-question-form", children: [
    /* @__PURE__ */ a3(
      Options,
      {
        label: "Answer",
        value: kind,
        options: view.ranking ? KINDS : KINDS.slice(1),
        onChange: (to) => change({ kind: to })
      }
    ),
    /* @__PURE__ */ a3(Field, { label: "The question", value: prompt, onText: (text) => change({ prompt: text }) }),
    hints.map((hint, at) => /* @__PURE__ */ a3("div", { class: "golf-answer-row", "data-hint": true, children: [
      /* @__PURE__ */ a3("span", { children: [
        "Hint ",
        at + 1
      ] }),
      /* @__PURE__ */ a3(
        Field,
        {
          label: `Hint ${at + 1}`,
          value: hint,
          onText: (text) => change({ hints: replaced(hints, at, text) })
        }
      ),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "icon",
          icon: "close",
          label: `Remove hint ${at + 1}`,
          onPress: () => change({ hints: replaced(hints, at, null) })
        }
      )
    ] }, at)),
    answers.map((answer, at) => /* @__PURE__ */ a3(
      AnswerRow,
      {
        ...{ analysing, kind, answer },
        number: at + 1,
        onChange: (to) => setAnswers(replaced(answers, at, to))
      },
      `${kind} ${at}`
    )),
    /* @__PURE__ */ a3("div", { class: "golf-annotations-row", children: [
      /* @__PURE__ */ a3(Button, { icon: "plus", label: "Add a hint", onPress: () => change({ hints: [...hints, ""] }) }),
      kind !== "open" && /* @__PURE__ */ a3(Button, { icon: "plus", label: "Add an answer", disabled: kind === "move" && !unlisted, onPress: add })
    ] }),
    fault.note
  ] }) });
}

// src/table/rules.ts
function rulesOf({ layout, rules }) {
  return { layout, ...Object.fromEntries(rules.map(({ name, value }) => [name, value])) };
}
function gameRules({ rules }, game) {
  const values = rules.map(({ name, standard }) => [name, game.rules[name] ?? standard]);
  return { layout: game.layout, ...Object.fromEntries(values) };
}
function rulesText(chosen) {
  return Object.entries(chosen).map((rule) => rule.join("=")).join(", ");
}
function describe(form, chosen) {
  const differences = (game2) => Object.entries(gameRules(form, game2)).flatMap(([name, value]) => chosen[name] === value ? [] : [name]);
  const game = form.games.find(({ layout }) => layout === chosen.layout);
  const changed = game ? differences(game) : [];
  return { game, changed, saved: form.games.find((each) => each.saved && !differences(each).length) };
}
function pointsByRank({ ranks }, value) {
  const given = new Map(value.split(" ").map((pair) => pair.split(":")));
  return new Map(ranks.map(({ rank, points: points2 }) => [rank, given.get(rank) ?? `${points2}`]));
}
function withPoints(rule, value, changed, worth) {
  const chosen = pointsByRank(rule, value).set(changed, worth);
  return rule.ranks.filter(({ rank, points: points2 }) => chosen.get(rank) !== `${points2}`).map(({ rank }) => `${rank}:${chosen.get(rank)}`).reverse().join(" ");
}

// src/table/CardValues.tsx
function CardValues({ rule, value, usual, onChange }) {
  const chosen = pointsByRank(rule, value);
  const inGame = pointsByRank(rule, usual);
  return /* @__PURE__ */ a3("fieldset", { class: "golf-card-values", children: [
    /* @__PURE__ */ a3("legend", { children: [
      /* @__PURE__ */ a3("b", { children: rule.label }),
      " ",
      /* @__PURE__ */ a3("span", { class: "golf-house-about", children: rule.about })
    ] }),
    rule.ranks.map(({ rank }) => /* @__PURE__ */ a3("label", { "data-on": chosen.get(rank) !== inGame.get(rank), children: [
      /* @__PURE__ */ a3("b", { "aria-hidden": "true", children: rank === JOKER ? "Joker" : rank }),
      /* @__PURE__ */ a3(
        "select",
        {
          "aria-label": `${capital(spokenCard(rank))}: points`,
          value: chosen.get(rank),
          onChange: ({ currentTarget }) => onChange(withPoints(rule, value, rank, currentTarget.value)),
          children: rule.options.map(({ value: value2, label }) => /* @__PURE__ */ a3("option", { value: `${value2}`, children: label }, label))
        }
      )
    ] }, rank))
  ] });
}

// src/table/HouseRules.tsx
function RuleChoices({ form, chosen, onChange, children }) {
  const { game, changed, saved } = describe(form, chosen);
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(
      Options,
      {
        label: "Game",
        value: saved ?? game,
        options: form.games.map((value) => ({ value, label: value.name })),
        onChange: (picked) => picked && onChange(gameRules(form, picked))
      }
    ),
    /* @__PURE__ */ a3("details", { class: "golf-house", children: [
      /* @__PURE__ */ a3("summary", { children: [
        "House rules ",
        /* @__PURE__ */ a3("span", { class: "golf-house-about", children: changed.length ? `${changed.length} on` : "none" })
      ] }),
      form.rules.filter(({ ranks }) => ranks.length).map((rule) => /* @__PURE__ */ a3(
        CardValues,
        {
          rule,
          value: chosen[rule.name] ?? rule.standard,
          usual: game?.rules[rule.name] ?? rule.standard,
          onChange: (value) => onChange({ ...chosen, [rule.name]: value })
        },
        rule.name
      )),
      form.rules.filter(({ layout, ranks }) => !ranks.length && (!layout || layout === chosen.layout)).map(({ name, label, about, options }) => /* @__PURE__ */ a3("label", { class: "golf-house-rule", "data-on": changed.includes(name), children: [
        /* @__PURE__ */ a3("span", { children: [
          /* @__PURE__ */ a3("b", { children: label }),
          " ",
          /* @__PURE__ */ a3("span", { class: "golf-house-about", children: about })
        ] }),
        /* @__PURE__ */ a3(
          "select",
          {
            class: "golf-field",
            value: chosen[name],
            onChange: ({ currentTarget: { value } }) => onChange({ ...chosen, [name]: value }),
            children: options.map(({ value, label: label2 }) => /* @__PURE__ */ a3("option", { value: `${value}`, children: label2 }, label2))
          }
        )
      ] }, name)),
      children
    ] })
  ] });
}

// src/analysis/Setup.tsx
var HANDS = [
  { value: "none", label: "Nothing" },
  { value: "drawn", label: "Drawn" },
  { value: "taken", label: "Taken" }
];
function Setup({ analysing: { waiting, send }, setup }) {
  const { form, totals } = setup;
  const arrange = (what, value = "", seat = 0) => send({ type: "arrange", what, value, seat });
  const field = (what, label, value, seat = 0) => /* @__PURE__ */ a3(
    TypedField,
    {
      label,
      value: `${value ?? ""}`,
      placeholder: "–",
      waiting,
      multiline: what === "text",
      whole: true,
      onText: (text) => arrange(what, text, seat)
    }
  );
  return /* @__PURE__ */ a3("div", { class: "golf-setup", "data-scrolls": true, children: [
    /* @__PURE__ */ a3("div", { class: "golf-setup-seat", "aria-hidden": "true", children: [
      /* @__PURE__ */ a3("span", { children: "Turn" }),
      /* @__PURE__ */ a3("span", { children: "Player" }),
      /* @__PURE__ */ a3("span", { children: "Total" })
    ] }),
    form.seats.map(({ name }, seat) => /* @__PURE__ */ a3("div", { class: "golf-setup-seat", children: [
      /* @__PURE__ */ a3(
        "input",
        {
          type: "radio",
          "aria-label": `${name} is to play`,
          checked: seat === setup.turn,
          onClick: () => arrange("turn", "", seat)
        }
      ),
      field("name", `Name of player ${seat + 1}`, name, seat),
      field("total", `Total of player ${seat + 1}`, totals?.[seat], seat),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "icon",
          icon: "close",
          label: `Remove player ${seat + 1}`,
          disabled: form.seats.length === 2,
          onPress: () => arrange("drop_player", "", seat)
        }
      )
    ] }, seat)),
    /* @__PURE__ */ a3("div", { class: "golf-setup-row", children: [
      /* @__PURE__ */ a3(
        Button,
        {
          icon: "plus",
          label: "Add a player",
          disabled: form.seats.length === form.most_seats,
          onPress: () => arrange("add_player")
        }
      ),
      /* @__PURE__ */ a3("span", { class: "golf-setup-hole", children: [
        "Hole ",
        field("hole", "Hole", setup.hole),
        " of ",
        field("holes", "Holes in the match", setup.holes)
      ] })
    ] }),
    /* @__PURE__ */ a3(Options, { label: "In hand", value: setup.hand, options: HANDS, onChange: (to) => arrange("hand", to) }),
    /* @__PURE__ */ a3("div", { class: "golf-setup-row", children: [
      /* @__PURE__ */ a3("span", { class: "golf-setup-pile", children: [
        /* @__PURE__ */ a3("b", { children: "Pile" }),
        " ",
        /* @__PURE__ */ a3(Sentence, { line: setup.pile })
      ] }),
      /* @__PURE__ */ a3(Button, { look: "icon", icon: "plus", label: "Put a card on the pile", onPress: () => arrange("pile", "more") }),
      /* @__PURE__ */ a3(Button, { look: "icon", icon: "trash", label: "Take the top card off", onPress: () => arrange("pile", "less") })
    ] }),
    /* @__PURE__ */ a3(RuleChoices, { form, chosen: rulesOf(form), onChange: (chosen) => arrange("rules", rulesText(chosen)) }),
    /* @__PURE__ */ a3("details", { class: "golf-house", children: [
      /* @__PURE__ */ a3("summary", { children: "As text" }),
      field("text", "The position as text", setup.text)
    ] })
  ] });
}

// src/analysis/useAnalysis.tsx
var PAGES = ["Scores", "Notes"].map((label) => ({ label, value: label }));
function useAnalysis(root, view, settings, kernel) {
  const keys = _2(null);
  const preview = useExercise(
    root,
    { exercise: view?.preview ?? null, review: null, settings },
    (step) => kernel.send({ type: "previewstep", step }),
    { place: "the board" }
  );
  if (!view) return null;
  const { seats, house_rules, bottom } = view.board;
  const board = {
    content: view.follows ? /* @__PURE__ */ a3(Followed, { view, speed: setting({ settings }, "speed") }) : /* @__PURE__ */ a3(AnalysisBoard, { ...{ root, view, settings, keys }, send: kernel.send, waiting: kernel.waiting }),
    onKey: (key) => keys.current?.(key) ?? false,
    scene: JSON.stringify(["analysis", seats.map(({ name, cards }) => [name, cards.length]), house_rules, bottom])
  };
  return preview ?? board;
}
function Side({ analysing, selection, page, onPage }) {
  const { ranking } = analysing.view;
  function onClick({ target, detail }) {
    const tab = target.closest("[type=radio]");
    if (detail) tab?.closest(".golf-widget")?.focus({ preventScroll: true });
  }
  function onKeyDown(event) {
    const isPlain = !(event.altKey || event.metaKey || event.target.matches("input, select, textarea"));
    if (!isPlain || !/^Arrow(Left|Right)$/.test(event.key) || analysing.tool || analysing.view.fan) return;
    event.preventDefault();
    event.stopPropagation();
    cursorKey(event.key, analysing.send);
  }
  return /* @__PURE__ */ a3("div", { class: "golf-inspector", ...{ onClick, onKeyDown }, children: [
    /* @__PURE__ */ a3(Options, { label: "Side panel", value: page, options: PAGES, onChange: onPage }),
    /* @__PURE__ */ a3("div", { class: "golf-inspector-page", tabIndex: 0, "data-scrolls": true, children: page === "Notes" ? /* @__PURE__ */ a3(Annotations, { analysing }, analysing.node) : ranking ? /* @__PURE__ */ a3(Ranking, { ranking, selection }) : /* @__PURE__ */ a3("p", { class: "golf-inspector-note", children: "The hole is over, so there are no moves." }) }),
    /* @__PURE__ */ a3("div", { class: "golf-inspector-controls", children: [
      /* @__PURE__ */ a3(Button, { label: "Expert's move", repeats: true, disabled: !ranking, onPress: () => analysing.press("expert") }),
      /* @__PURE__ */ a3(Button, { label: "Play it out", disabled: !ranking, onPress: () => analysing.press("play_out") })
    ] })
  ] });
}
function AnalysisBoard({ root, view, settings, keys, send, waiting }) {
  const { fan, setup, drafts, notes, file } = view;
  const node = view.moves.at;
  const [page, setPage] = s2("Scores");
  const [panel, open] = s2(null);
  const [tool, pickUp] = s2(null);
  const [picking, setPicking] = s2("");
  const [pointed, setPointed] = s2(null);
  const selection = useSelection(view.ranking, node);
  const expectFile = useSaving(file.download);
  d2(() => pickUp(null), [node, !setup, !fan]);
  const [wanted, want] = s2("");
  d2(() => {
    const field = wanted && root.current?.querySelector(wanted);
    if (field) field.focus();
    if (field || !waiting) want("");
  });
  function write(field) {
    setPage("Notes");
    want(`.golf-annotations ${field}`);
  }
  const analysing = {
    ...{ view, node, waiting, send, open, tool, pickUp },
    press: (name) => send({ type: "nodecommand", node, name }),
    command: (name) => send({ type: "boardcommand", name }),
    ask() {
      if (!notes.question) analysing.press("ask");
      open("question");
    }
  };
  function choose({ place, move }) {
    if (setup) return setPicking(place);
    if (!tool) return send({ type: "trymove", node, move });
    if (tool.name === "arrow" && !tool.start) return pickUp({ ...tool, start: place });
    pickUp(null);
    if (tool.name === "mark") {
      if (notes.marks.every((mark) => mark.place !== place)) send({ type: "setmark", node, place, label: "" });
      write(`[data-marks="${place}"] input`);
    } else if (tool.start && tool.start !== place) send({ type: "setarrow", node, start: tool.start, end: place });
  }
  const layout = setting({ settings }, "key_layout");
  const close = () => open(null);
  const dialog = drafts && /* @__PURE__ */ a3(Drafts, { analysing, drafts }) || setup && picking && /* @__PURE__ */ a3(
    CardPicker,
    {
      editor: setup.editor,
      place: picking,
      onPick: (card) => send({ type: "placecard", place: picking, card }),
      close: () => setPicking("")
    }
  ) || panel && {
    menu: /* @__PURE__ */ a3(Menu, { analysing, expectFile }),
    keys: /* @__PURE__ */ a3(Keys2, { layout, close }),
    save: /* @__PURE__ */ a3(Save, { analysing, expectFile }),
    revert: /* @__PURE__ */ a3(Revert, { analysing }),
    question: notes.question && /* @__PURE__ */ a3(QuestionEditor, { analysing, question: notes.question }, node)
  }[panel];
  d2(() => void (!dialog && !waiting && close()), [!dialog, waiting]);
  keys.current = (key) => {
    if (dialog && key === "Escape") root.current?.querySelector(".golf-dialog-head button")?.click();
    if (dialog || !root.current) return key === "Escape";
    const writeComment = () => write("textarea");
    const switchPage = () => setPage(page === "Notes" ? "Scores" : "Notes");
    return analysisKey(analysing, { root: root.current, layout, choose, writeComment, switchPage }, key.toLowerCase());
  };
  const played = view.moves.rows.find((row) => row.node === node);
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-table golf-analysis", inert: Boolean(dialog), "data-node": node, "data-setup": setup !== null, children: [
      /* @__PURE__ */ a3(Toolbar, { analysing }),
      /* @__PURE__ */ a3(
        Cloth,
        {
          ...{ analysing, pointed },
          speed: setting({ settings }, "speed"),
          selection: page === "Scores" ? selection : null,
          onChoose: choose
        }
      ),
      fan && /* @__PURE__ */ a3(
        Fan,
        {
          fan,
          side: fan.seat === view.board.bottom ? "far" : "near",
          onPick: (rank) => send({ type: "pickcard", node, rank }),
          onPoint: setPointed
        },
        fan.question.text
      ),
      /* @__PURE__ */ a3(Status, { analysing }),
      !setup && /* @__PURE__ */ a3("div", { class: "golf-analysis-line", inert: fan !== null, children: /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3(MoveList, { list: view.moves, send }),
        /* @__PURE__ */ a3(Chart, { analysing })
      ] }) }),
      !setup && /* @__PURE__ */ a3(Steps, { analysing }),
      /* @__PURE__ */ a3("div", { class: "golf-side", "data-study": "true", inert: fan !== null, children: setup ? /* @__PURE__ */ a3(Setup, { ...{ analysing, setup } }) : /* @__PURE__ */ a3(Side, { ...{ analysing, selection, page }, onPage: setPage }) }),
      file.warning && /* @__PURE__ */ a3("p", { class: "golf-analysis-warning", role: "alert", children: file.warning })
    ] }),
    dialog,
    /* @__PURE__ */ a3("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true", children: [
      !fan && !tool && played && spokenLine(played.line),
      " ",
      spokenLine(statusOf(analysing))
    ] })
  ] });
}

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

// src/shell/keyboard.ts
var OTHER_SCRIPT = /^[^\0-\xff\p{Script=Latin}]+$/u;
var PUNCTUATION = { Backquote: "`", Backslash: "\\", Comma: ",", Period: "." };
var OWN_MEANING = /^[\d`\\*?]$/;
function usKey(code, shifted) {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return letter.toLowerCase();
  if (shifted) return code === "Slash" ? "?" : void 0;
  return /^Digit(\d)$/.exec(code)?.[1] ?? PUNCTUATION[code];
}
function keyOf({ key, code, shiftKey }) {
  if (key === "Dead" && code === "Backquote") return "`";
  if (/^Digit\d$/.test(code) && key.length === 1 && !OWN_MEANING.test(key)) return usKey(code, shiftKey) ?? key;
  if (key === "Process" || OTHER_SCRIPT.test(key)) return usKey(code, shiftKey) ?? key;
  return key;
}
var INPUT_METHOD_CODE = 229;
function isComposition({ isComposing, keyCode }) {
  return isComposing || keyCode === INPUT_METHOD_CODE;
}

// src/shell/More.tsx
var PANELS = ":is(div, article, section, ol, ul):not([inert] *, .golf-board *)";
var SLACK = 8;
var PAGE = 0.8;
var STEPS2 = { top: [0, -1], bottom: [0, 1], left: [-1, 0], right: [1, 0] };
function edgesWithMore(panel) {
  const { scrollTop: top, scrollLeft: left } = panel;
  const bottom = panel.scrollHeight - panel.clientHeight - top;
  const right = panel.scrollWidth - panel.clientWidth - left;
  const hidden = { top, bottom, left, right };
  const scrolls = (edge) => /auto|scroll/.test(getComputedStyle(panel)[STEPS2[edge][0] ? "overflowX" : "overflowY"]);
  return Object.keys(hidden).filter((edge) => hidden[edge] > SLACK && scrolls(edge));
}
function signsIn(root) {
  const panels = [...root.querySelectorAll(PANELS)].filter((panel) => edgesWithMore(panel).length);
  return panels.flatMap((panel) => {
    const [own, corner] = [panel.getBoundingClientRect(), root.getBoundingClientRect()];
    const frames = panels.filter((each) => each.contains(panel)).map((each) => each.getBoundingClientRect());
    const top = Math.max(...frames.map((frame) => frame.top));
    const height = Math.min(...frames.map((frame) => frame.bottom)) - top;
    const box = { left: own.left - corner.left, top: top - corner.top, width: own.width, height };
    return height > 4 * SLACK ? [{ panel, edges: edgesWithMore(panel), box }] : [];
  });
}
var summary = (signs) => JSON.stringify(signs.map(({ edges, box }) => [edges, box]));
function useSigns(root) {
  const [signs, setSigns] = s2([]);
  d2(() => {
    const element = root.current;
    if (!element) return;
    let frame = 0;
    function measure() {
      frame = 0;
      const found = element ? signsIn(element) : [];
      const isSame = (old) => summary(old) === summary(found) && old.every(({ panel }, at) => panel === found[at]?.panel);
      setSigns((old) => isSame(old) ? old : found);
    }
    function soon() {
      frame ||= requestAnimationFrame(measure);
    }
    const [changes, sizes, listening] = [new MutationObserver(soon), new ResizeObserver(soon), new AbortController()];
    changes.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    sizes.observe(element);
    for (const event of ["scroll", "animationend", "load"])
      element.addEventListener(event, soon, { capture: true, signal: listening.signal });
    return () => {
      cancelAnimationFrame(frame);
      changes.disconnect();
      sizes.disconnect();
      listening.abort();
    };
  }, []);
  return signs;
}
function MoreBelow({ root }) {
  const end = _2(null);
  const [isCut, setIsCut] = s2(false);
  d2(() => {
    const [element, foot] = [root.current, end.current];
    if (!element || !foot) return;
    let isBelow = false;
    const judge = () => setIsCut(isBelow && element.offsetHeight > visibleHeight(element));
    const sizes = new ResizeObserver(judge);
    const sight = new IntersectionObserver((entries) => {
      const seen = entries.at(-1);
      isBelow = !!seen && !seen.isIntersecting && seen.boundingClientRect.top > innerHeight / 2;
      judge();
    });
    sizes.observe(element);
    sight.observe(foot);
    return () => {
      sizes.disconnect();
      sight.disconnect();
    };
  }, []);
  function scroll() {
    if (root.current) (scrollersOf(root.current)[0] ?? window).scrollBy(0, PAGE * visibleHeight(root.current));
  }
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { ref: end, class: "golf-more-end" }),
    /* @__PURE__ */ a3("div", { class: "golf-more golf-more-below", "aria-hidden": "true", children: isCut && /* @__PURE__ */ a3("span", { "data-edge": "bottom", onPointerUp: scroll }) })
  ] });
}
function More({ root }) {
  const signs = useSigns(root);
  function scroll(panel, edge) {
    const [across, down] = STEPS2[edge];
    panel.scrollBy(across * PAGE * panel.clientWidth, down * PAGE * panel.clientHeight);
  }
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(MoreBelow, { root }),
    signs.map(({ panel, edges, box }, at) => /* @__PURE__ */ a3(
      "div",
      {
        class: "golf-more",
        "aria-hidden": "true",
        style: Object.entries(box).map((each) => `${each.join(":")}px`).join(";"),
        children: edges.map((edge) => /* @__PURE__ */ a3("span", { "data-edge": edge, onPointerUp: () => scroll(panel, edge) }, edge))
      },
      at
    ))
  ] });
}

// src/shell/Frame.tsx
var GROUPS = ".golf-seat, .golf-piles, .golf-pad, .golf-status, .golf-dialog-foot";
var SCROLLING_KEYS = /* @__PURE__ */ new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
function overflows(panel) {
  return panel !== null && (panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth);
}
function Frame({ root, label, kernel, saved, settings, data, scene, announcement, onKey, children }) {
  const values = { ...Object.fromEntries(settings.map((each) => [each.name, each.value])), ...data };
  const message = useMessage(kernel.receipt);
  const pressed = _2(null);
  useFit(root, `${scene} ${values.card_size}`, () => pressed.current !== null);
  d2(() => root.current ? keepFocus(root.current) : void 0, [root]);
  const suppressShortcuts = (on) => root.current?.toggleAttribute("data-lm-suppress-shortcuts", on);
  function notePressed({ target }) {
    const element = target.closest("button, input, select, textarea");
    const control = element?.closest(GROUPS) ?? element ?? root.current?.querySelector(".golf-status");
    if (!control || !root.current || control.closest(".golf-notes")) return;
    const [{ top, bottom }, { y: y3 }] = [control.getBoundingClientRect(), root.current.getBoundingClientRect()];
    if (!message.good && !message.claimed) message.dismiss();
    pressed.current = { top: top - y3, bottom: bottom - y3 };
  }
  function screenKey(event) {
    const inField = event.target.matches("input:not([type=radio]), textarea");
    if (inField && isComposition(event)) event.stopPropagation();
    else notePressed(event);
  }
  function onKeyDown(event) {
    const shortcut = event.ctrlKey || event.metaKey;
    suppressShortcuts(!shortcut);
    if (shortcut || event.altKey || event.key === "Tab") return;
    event.stopPropagation();
    const target = event.target;
    const typed = target.matches("[type=radio]") ? SCROLLING_KEYS.has(event.key) : event.key !== "Escape";
    if (typed && target.matches("input, select, textarea")) return;
    const presses = target.matches("button, summary") && (event.key === "Enter" || event.key === " ");
    if (presses && !event.repeat) return;
    const scrolls = SCROLLING_KEYS.has(event.key);
    if (scrolls && !presses && overflows(target.closest("[data-scrolls]"))) return;
    const heldDown = event.repeat && !event.key.startsWith("Arrow");
    if (heldDown || onKey(keyOf(event)) || scrolls) event.preventDefault();
  }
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
      onClickCapture: notePressed,
      onKeyDownCapture: screenKey,
      onKeyDown,
      onKeyUp: () => suppressShortcuts(true),
      onFocusIn: () => suppressShortcuts(true),
      children: [
        /* @__PURE__ */ a3(MessageContext.Provider, { value: message, children: /* @__PURE__ */ a3(CompanyContext.Provider, { value: values.faces !== "classic", children }) }),
        /* @__PURE__ */ a3(More, { root }),
        /* @__PURE__ */ a3(Notes, { message, health: kernel.health, saved, pressed }),
        /* @__PURE__ */ a3("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true", children: announcement })
      ]
    }
  );
}

// src/widgets/sweep.tsx
function Sweep({ kernel }) {
  useObservable(kernel);
  const root = _2(null);
  const { map, analysis, settings } = kernel.view;
  const board = useAnalysis(root, analysis, settings, kernel);
  return /* @__PURE__ */ a3(
    Frame,
    {
      root,
      label: "Golf map",
      kernel,
      settings,
      data: { ready: !kernel.waiting },
      scene: board?.scene ?? "map",
      announcement: "",
      onKey: (key) => board?.onKey(key) ?? false,
      children: board?.content ?? /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("h2", { class: "golf-map-title tex2jax_ignore mathjax_ignore", children: map.title }),
        /* @__PURE__ */ a3(MoveMap, { map, withTable: true, onOpen: (ranks) => kernel.send({ type: "opencell", ranks }) })
      ] })
    }
  );
}
var sweep_default = defineWidget(Sweep);
export {
  sweep_default as default
};
