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
function k(n2, t3, r3) {
  var i3, f3, u3, o3 = {}, e3 = arguments.length;
  for (u3 in t3) "key" == u3 ? i3 = t3[u3] : "ref" == u3 && "function" != typeof n2 ? f3 = t3[u3] : o3[u3] = t3[u3];
  return e3 > 2 && (o3.children = e3 > 3 ? d.call(arguments, 2) : r3), m(n2, o3, i3, f3, null);
}
function m(r3, i3, f3, u3, o3) {
  var e3 = { type: r3, props: i3, key: f3, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o3 || ++t, __i: -1, __u: 0 };
  return !o3 && n.vnode && n.vnode(e3), e3;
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
    for (var t3, r3, e3, l3, c3, a3, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a3 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a3, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a3, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
      return n2 && (e3.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t3, r3, i3, f3, u3, o3, e3, l3, c3, a3) {
  var s3, h3, v3, d3, _3, g3, k3, b = i3.__k || y;
  for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b, l3, g3 = t3.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k3 = N(n2, v3, h3, f3, u3, o3, e3, l3, c3, a3), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a3.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k3 ? l3 = k3 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
  return r3.__e = _3, l3;
}
function H(n2, t3, r3, i3, f3) {
  var u3, o3, e3, l3, c3, a3, s3, p3, y2, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k3 = n2.__k = Array(f3);
  for (u3 = 0; u3 < f3; u3++) null != (o3 = t3[u3]) && "boolean" != typeof o3 && "function" != typeof o3 ? ("object" != typeof o3 || o3.constructor === String ? o3 = k3[u3] = m(null, o3) : w(o3) ? o3 = k3[u3] = m($, { children: o3 }) : o3.constructor === h && o3.__b ? o3 = k3[u3] = m(o3.type, o3.props, o3.key, o3.ref, o3.__v) : k3[u3] = o3, l3 = u3 + _3, o3.__ = n2, o3.__b = n2.__b + 1, e3 = null, ~(c3 = o3.__i = A(o3, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o3.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f3 > v3 ? _3-- : f3 < v3 && _3++), "function" != typeof o3.type && (o3.__u |= 4))) : k3[u3] = null;
  if (g3) {
    for (a3 = [], s3 = [], u3 = 0; u3 < f3; u3++) if ((o3 = k3[u3]) && 16 & o3.__u) {
      for (_3 = 0, p3 = a3.length; _3 < p3; ) a3[y2 = _3 + p3 >> 1] < o3.__i ? _3 = y2 + 1 : p3 = y2;
      a3[_3] = o3.__i, s3[u3] = _3 + 1;
    }
    for (_3 = a3.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k3[u3].__u |= 4);
  }
  if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
  return i3;
}
function I(n2, t3, r3, i3) {
  var f3, u3, o3, e3, l3;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t3;
    if (f3 = n2.__k) for (u3 = 0; u3 < f3.length; u3++) (o3 = f3[u3]) && (o3.__ = n2, t3 = I(o3, t3, r3, false));
    return t3;
  }
  for (t3 && !t3.parentNode && (t3 = S(n2)) && !t3.parentNode && (t3 = null), e3 = n2.__e, l3 = t3; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
  for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t3) : r3.insertBefore(e3, t3 || null)), t3 = e3; (t3 = t3 && t3.nextSibling) && 8 == t3.nodeType && !t3.data.startsWith("$s"); ) ;
  return t3;
}
function A(n2, t3, r3, i3) {
  var f3, u3 = n2.key, o3 = n2.type, e3 = t3[r3], l3 = e3 && !(2 & e3.__u);
  if (null === e3 && null == u3 || l3 && u3 == e3.key && o3 == e3.type) return r3;
  if (i3 > (l3 ? 1 : 0)) {
    for (f3 = r3 - 1; f3 >= 0; f3--) if ((e3 = t3[f3]) && !(2 & e3.__u) && u3 == e3.key && o3 == e3.type) return f3;
    for (f3 = r3 + 1; f3 < t3.length; f3++) if ((e3 = t3[f3]) && !(2 & e3.__u) && u3 == e3.key && o3 == e3.type) return f3;
  }
  return -1;
}
function O(n2, t3, r3) {
  null == r3 && (r3 = ""), "-" == t3[0] ? n2.setProperty(t3, r3) : n2[t3] = r3;
}
function P(n2, t3, r3, i3, f3) {
  var u3, o3;
  if ("style" == t3) if ("string" == typeof r3) n2.style.cssText = r3;
  else {
    if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t3 in i3) r3 && t3 in r3 || O(n2.style, t3);
    if (r3) for (t3 in r3) i3 && r3[t3] === i3[t3] || O(n2.style, t3, r3[t3]);
  }
  else if ("o" == t3[0] && "n" == t3[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t3] = r3, r3 && "function" == typeof i3 || (o3 = a[t3] || (a[t3] = T(t3)), (n2.__a || (n2.__a = {}))[t3] = c, u3 = t3 != (t3 = t3.replace(l, "$1")), (t3 = t3.slice(2))[0] < "a" && (t3 = t3.toLowerCase()), r3 ? n2.addEventListener(t3, o3, u3) : n2.removeEventListener(t3, o3, u3));
  else {
    if ("http://www.w3.org/2000/svg" == f3) t3 = t3.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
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
function N(t3, r3, i3, f3, u3, o3, e3, l3, c3, a3) {
  var s3, p3, v3, w2, d3, k3, b, m3, M, C3, j2, H2, I2, q, A3, O3, P3, T3, N2 = r3.type;
  if (r3.constructor !== h) return null;
  128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o3 = [], 8 == s3.nodeType ? l3 = V(s3, o3) : o3.push(s3), l3 = o3[0] || l3), (s3 = n.__b) && s3(r3);
  n: if ("function" == typeof N2) {
    v3 = e3.length;
    try {
      if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f3[s3.__c], j2 = s3 ? C3 ? C3.props.value : s3.__ : f3, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j2) : (r3.__c = w2 = new x(m3, j2), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f3, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k3 = w2.state, w2.__v = r3, i3.__c) {
        if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j2), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j2)) {
          r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
            n2 && (n2.__ = r3);
          }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
          break n;
        }
        w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
          w2.componentDidUpdate(d3, k3, b);
        });
      } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
      w2.context = j2, w2.props = m3, w2.__P = t3, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do {
        w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
      } while (8 & w2.__g && --I2);
      M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f3 = _({}, f3, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k3)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o3 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f3, u3, o3, e3, l3, c3, a3), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
    } catch (t4) {
      if (e3.length = v3, r3.__v = null, c3 || o3) if (t4 && t4.then) {
        if (r3.__u |= 128 | c3, o3) {
          for (~(P3 = o3.indexOf(l3 || void 0)) || (P3 = o3.length); (T3 = o3[P3 - 1]) && 8 == T3.nodeType; ) P3--;
          for (; P3 < o3.length; P3++) if (T3 = o3[P3]) if (o3[P3] = null, A3) {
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
      } else o3 && o3.some(g);
      else r3.__e = i3.__e;
      r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
        n2 && (n2.__ = r3);
      }), t4 && t4.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t4, r3, i3);
    }
  } else l3 = r3.__e = D(i3.__e, r3, i3, f3, u3, o3, e3, c3, a3, t3);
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
  for (var f3 = 0; f3 < i3.length; ) E(i3[f3++], i3[f3++], i3[f3++]);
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
function D(t3, r3, i3, f3, u3, o3, e3, l3, c3, a3) {
  var s3, h3, y2, w2, _3, k3, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
  if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o3) {
    for (s3 = 0; s3 < o3.length; s3++) if ((_3 = o3[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
      t3 = _3, o3[s3] = null;
      break;
    }
  }
  if (!t3) {
    if (m3 = a3.ownerDocument || document, !x3) return m3.createTextNode($2);
    t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a3), l3 && (n.__m && n.__m(r3, o3), l3 = false), o3 = null;
  }
  if (x3) {
    if (a3 = "template" == x3 && t3.content || t3, o3 = "textarea" == x3 && null != $2.defaultValue ? null : o3 && d.call(a3.childNodes), !l3 && o3) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_3 = t3.attributes[s3]).name] = _3.value;
    for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y2 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _3, u3);
    for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k3 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t3, s3, _3, M[s3], u3);
    h3 ? (l3 || y2 && (h3.__html == y2.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y2 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a3, w2, r3, i3, f3, u3, o3, e3, o3 ? o3[0] : i3.__k && S(i3, 0), l3, c3), o3 && o3.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k3 ? t3.removeAttribute(s3) : null == k3 || k3 === t3[s3] && ("progress" != x3 || k3) || P(t3, s3, k3, M[s3], u3), s3 = "checked", null != b && b != t3[s3] && P(t3, s3, b, M[s3], u3));
  } else M === $2 || l3 && t3.data == $2 || (t3.data = $2);
  return t3;
}
function E(t3, r3, i3, f3) {
  try {
    "function" == typeof t3 ? r3 ? r3.__x = t3(r3) || 1 : f3 && (f3 = f3.__c || f3.__e) && (r3 = f3.__x) && (f3.__x = null, "function" == typeof r3 ? r3() : t3(null)) : t3.current = r3;
  } catch (t4) {
    n.__e(t4, i3);
  }
}
function F(t3, r3, i3) {
  var f3, u3, o3, e3;
  if (n.unmount && n.unmount(t3), !(f3 = t3.ref) || f3.current && f3.current != t3.__e || E(f3, null, r3, t3), f3 = t3.__c) {
    if (f3.componentWillUnmount) try {
      f3.componentWillUnmount();
    } catch (t4) {
      n.__e(t4, r3);
    }
    f3.__P = f3.__n = null;
  }
  if (f3 = t3.__k) for (e3 = 0; e3 < f3.length; e3++) f3[e3] && F(f3[e3], r3, "function" != typeof t3.type || i3 && !t3.props.__P);
  i3 || ((f3 = t3.__c) && (f3 = f3.__z) && (u3 = V(f3, o3 = [])) && (f3 == t3.__e && o3.some(g), g(u3), g(f3)), g(t3.__e)), t3.__e = t3.__c = t3.__ = null;
}
function G(n2, t3, r3) {
  return this.constructor(n2, r3);
}
function J(t3, r3) {
  var i3, f3, u3, o3;
  n.__ && n.__(t3, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f3 = (i3 = t3 && 32 & t3.__u) ? null : r3.__k, r3.__k = m($, { children: [t3] }), u3 = [], o3 = [], N(r3, r3.__k, f3 || p, p, r3.namespaceURI, f3 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f3 ? f3.__e : r3.firstChild, i3, o3), B(u3, r3.__k, o3), r3.__k.props.children = null;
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
  for (var f3, o3, e3; t3 = t3.__; ) if ((f3 = t3.__c) && (t3 = f3.__v) && !(1 & f3.__g)) {
    f3.__g |= 4;
    try {
      if ((e3 = (o3 = f3.constructor) && o3.getDerivedStateFromError) && f3.setState(o3.getDerivedStateFromError(n2)), f3.componentDidCatch && (f3.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f3.__g) return void (f3.__g |= 2);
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

// src/shell/host.ts
var HostContext = Q({});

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
  var o3 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o3.__[u3] || (o3.__[u3] = {});
}
function s2(n2) {
  return i2 = 1, p2(D2, n2);
}
function p2(n2, t3, u3) {
  var i3, f3 = m2(2);
  return f3.t = n2, f3.__c || (f3.__ = [u3 ? u3(t3) : D2(void 0, t3), function(n3) {
    var t4 = (f3.__N || f3.__)[0], r3 = f3.t(t4, n3);
    o2(t4, r3) || (f3.__N = [r3, f3.__[1]], f3.__c.setState({}));
  }], f3.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t4, r3) {
    var u4 = this.__H;
    if (!u4) return true;
    var f4 = false, c3 = this.props != n3;
    if (u4.__.some(function(n4) {
      n4.__N && (f4 = true, o2(n4.__[0], n4.__N[0]) || (c3 = true));
    }), i3) {
      var e3 = i3.call(this, n3, t4, r3);
      return f4 ? e3 || c3 : e3;
    }
    return !f4 || c3;
  }))), f3.__;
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
  var u3 = n2.__c, o3 = u3.__H;
  o3 && (r2 == u3 ? u3.__h = [] : (o3.__h.some(z2), o3.__h.some(B2)), o3.__h = [], o3.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r2 = u3, t2 = 0;
}, e2.diffed = function(n2) {
  v2 && v2(n2);
  var t3 = n2.__c;
  t3 && t3.__H && (t3.__H.__h.length && k2(f2.push(t3)), t3.__H.__.some(function(n3) {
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
        u4.__P = r3, k2(c2.push(u4));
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
function k2(n2) {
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
var FIRST_REPEAT_MS = 1e3;
var SLOWEST_REPEAT_MS = 6e4;
var Connection = class extends Store {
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
  /** The actions that the kernel has not acknowledged yet, oldest first. */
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
          askForLinks(hear) {
            const heard = ({ links }) => hear(links);
            model.on("msg:custom", heard);
            model.send({ type: "links" });
            return () => model.off("msg:custom", heard);
          }
        };
        J(
          /* @__PURE__ */ k(HostContext.Provider, { value: host }, /* @__PURE__ */ k(Root, { kernel })),
          el
        );
        return () => J(null, el);
      }
    };
  };
}

// src/kernel/mount.tsx
function defineMount(Root) {
  return (el, transport, host) => {
    const kernel = new Connection(transport);
    J(
      /* @__PURE__ */ k(HostContext.Provider, { value: host }, /* @__PURE__ */ k(Root, { kernel })),
      el
    );
    return kernel;
  };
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

// src/cards/Pip.tsx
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
  return suit && /* @__PURE__ */ k("path", { d: SHAPES[suit], transform, fill: "currentColor", stroke: "none" });
}

// src/cards/Rank.tsx
function Rank({ rank, x: x3, y: y2, size }) {
  const squeezed = rank.length > 1 ? size * 0.86 : void 0;
  return /* @__PURE__ */ k("text", { class: "golf-rank", x: x3, y: y2, "font-size": size, textLength: squeezed, lengthAdjust: "spacingAndGlyphs" }, rank);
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
    ([path, colour, width], at) => width ? /* @__PURE__ */ k("path", { key: at, d: path, fill: "none", stroke: colour, "stroke-width": width }) : /* @__PURE__ */ k("path", { key: at, d: path, fill: colour })
  );
}

// src/company/costumes.ts
var DOUBLET = "M38 76q12-6 24 0l1 30H37z";
var BY_SUIT = {
  // The lovers: a full-skirted coat with lace and a sash.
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
  // The harlequins: lozenges, and no two limbs alike.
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
  // The tragedians: a cape, a ruff and slashed breeches.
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
  // The rustics: shirtsleeves, a waistcoat and a neckerchief.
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
function Performer({ person: person3, costume, role }) {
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
  const hands = role.arms.map(([, , x3, y2]) => [`M${x3} ${y2}h.01`, person3.skin, 8]);
  const head = (shapes) => /* @__PURE__ */ k("g", { class: "golf-performer-head" }, /* @__PURE__ */ k("g", { transform: `rotate(${role.tilt} 50 70)` }, draw(shapes)));
  return /* @__PURE__ */ k("g", { class: "golf-performer" }, draw([...costume.cape ?? [], ...legs]), /* @__PURE__ */ k("g", { class: "golf-performer-trunk" }, head(person3.behind), draw([...arms, ...costume.body, ...costume.collar, ...role.props, ...hands]), head([...person3.head, ...role.hat])));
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
  return /* @__PURE__ */ k("svg", { class: "golf-company", viewBox: "0 0 100 140", "aria-hidden": "true" }, /* @__PURE__ */ k("g", { class: "golf-company-stage" }, draw(STAGE), role && /* @__PURE__ */ k(Performer, { person: cast, costume: COSTUMES[worn], role })), /* @__PURE__ */ k("g", { class: "golf-company-rank" }, /* @__PURE__ */ k(Rank, { rank, x: 18.5, y: 31, size: 34 })), /* @__PURE__ */ k("g", { class: "golf-company-suit" }, /* @__PURE__ */ k(Pip, { suit, x: 83, y: 19, size: 24 })));
}
var CLOAK = "#2c2550";
var HAIR = "#a8431c";
var WAITING = [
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
  return /* @__PURE__ */ k("svg", { class: "golf-company", viewBox: "0 0 100 140", "aria-hidden": "true" }, draw(WAITING));
}

// src/cards/Court.tsx
var GOLD2 = "#e9b63f";
var SKIN = "#fbe3c8";
var LINEN2 = "#fffdf6";
var INK2 = "#2a2233";
var TRIM2 = "var(--golf-court-trim)";
function Head({ lips }) {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("path", { d: "M46 42h10v9l-5 4-5-4z", fill: SKIN }), /* @__PURE__ */ k("path", { d: "M41.5 27h19v9c0 6-4.5 10.5-9.5 10.5S41.5 42 41.5 36z", fill: SKIN }), /* @__PURE__ */ k("path", { d: "M44.5 31.8q2-1.3 4 0m5 0q2-1.3 4 0M51 34l-1 4.2h2", fill: "none", "stroke-width": ".7" }), /* @__PURE__ */ k("path", { d: "M46.6 34h.01m8.8 0h.01", "stroke-width": "2" }), /* @__PURE__ */ k("path", { d: "M48.7 41.3q2.3 1.7 4.6 0", fill: "none", stroke: lips, "stroke-width": "1.3" }));
}
function Robe() {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("path", { d: "M20 70c1-12 9-18 23-21h16c13 3 20 9 21 21z", fill: "currentColor" }), /* @__PURE__ */ k("path", { d: "M42 50l9 5 9-5-2 20H43z", fill: TRIM2 }), /* @__PURE__ */ k("path", { d: "M35 51.5l7-2.5 3 21h-7zm32 0L60 49l-4 21h7z", fill: GOLD2 }), /* @__PURE__ */ k("path", { d: "M39.5 55h.01m.8 5h.01m.8 5h.01m21.4-10h.01m-1.2 5h.01m-1 5h.01", "stroke-width": "1.7" }), /* @__PURE__ */ k("path", { d: "M26 68q1-8 6-11m43 11q-1-8-5-11", fill: "none", stroke: GOLD2, "stroke-width": "1.2", "stroke-dasharray": "0 3" }), /* @__PURE__ */ k("path", { d: "M50.5 60l2.7 4-2.7 4-2.7-4z", fill: GOLD2, stroke: "none" }));
}
var FIGURES = {
  K: () => /* @__PURE__ */ k($, null, /* @__PURE__ */ k("path", { d: "M40 26c-4 7-2 12-5 17 0 4 5 5 8 3h16c3 2 8 1 8-3-3-5-1-10-5-17z", fill: "#d9d6dc" }), /* @__PURE__ */ k(Robe, null), /* @__PURE__ */ k(Head, { lips: "#b5403f" }), /* @__PURE__ */ k("path", { d: "M41.5 36c0 10 3 16 9.5 21 6.5-5 9.5-11 9.5-21-2 5-5 7.5-9.5 7.5S43.5 41 41.5 36z", fill: LINEN2 }), /* @__PURE__ */ k("path", { d: "M51 39c-3-1-5 1-7 3 3 .5 5.5 0 7-1.5 1.5 1.5 4 2 7 1.5-2-2-4-4-7-3z", fill: LINEN2, "stroke-width": ".6" }), /* @__PURE__ */ k("path", { d: "M48 46l1 5m5-5l-1 5", "stroke-width": ".5" }), /* @__PURE__ */ k("path", { d: "M41 22c0-10 20-10 20 0z", fill: "currentColor" }), /* @__PURE__ */ k("path", { d: "M39.5 28L36 14l8.5 7L51 11l6.5 10 8.5-7-3.5 14z", fill: GOLD2 }), /* @__PURE__ */ k("path", { d: "M38.8 24.5h24.4" }), /* @__PURE__ */ k("path", { d: "M76 52V19l2.5-6 2.5 6v33z", fill: "#e3eaf2" }), /* @__PURE__ */ k("path", { d: "M72 51h13v3H72zm5 3h3v10h-3z", fill: GOLD2 }), /* @__PURE__ */ k("rect", { x: "74.5", y: "55.5", width: "7.5", height: "6", rx: "2.5", fill: SKIN })),
  Q: () => /* @__PURE__ */ k($, null, /* @__PURE__ */ k("path", { d: "M41 24c-8 7-3 14-8 22-1 5 3 8 8 8h20c5 0 9-3 8-8-5-8 0-15-8-22z", fill: "#b4652c" }), /* @__PURE__ */ k(Robe, null), /* @__PURE__ */ k("path", { d: "M42 49.5l4-1.5h10l4 1.5q-2 9-9 9t-9-9z", fill: SKIN }), /* @__PURE__ */ k(Head, { lips: "#c8283c" }), /* @__PURE__ */ k("path", { d: "M44.5 50.5q6.5 8 13 0", fill: "none", stroke: TRIM2, "stroke-width": "2", "stroke-dasharray": "0 2.6" }), /* @__PURE__ */ k("path", { d: "M40.5 36q-1-11 10.5-11t10.5 11Q59 29 51 27q-8 2-10.5 9z", fill: "#b4652c" }), /* @__PURE__ */ k("path", { d: "M41 26l-3-9 6 4 2-7 5 6 5-6 2 7 6-4-3 9q-10-3-20 0z", fill: GOLD2 }), /* @__PURE__ */ k("path", { d: "M38 16h.01M46 13h.01M56 13h.01M64 16h.01", stroke: "currentColor", "stroke-width": "3" }), /* @__PURE__ */ k("path", { d: "M77 62q3-12 2-24m0 12q6-1 7-7-6 1-7 7z", fill: "#4f9a55", stroke: "#2c6636", "stroke-width": "1.1" }), /* @__PURE__ */ k(
    "path",
    {
      d: "M76 30a3.2 3.2 0 1 1 6 0 3.2 3.2 0 1 1 2 5.5 3.2 3.2 0 1 1-5 3.5 3.2 3.2 0 1 1-5-3.5 3.2 3.2 0 1 1 2-5.5z",
      fill: "#ef7f8b"
    }
  ), /* @__PURE__ */ k("circle", { cx: "79", cy: "34", r: "2.2", fill: GOLD2 }), /* @__PURE__ */ k("rect", { x: "73.5", y: "56", width: "7", height: "5.5", rx: "2.5", fill: SKIN })),
  Jk: () => /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Robe, null), /* @__PURE__ */ k(Head, { lips: "#b5403f" }), /* @__PURE__ */ k("path", { d: "M41 46l10 3 10-3 8 11-10-3-8 10-8-10-10 3z", fill: LINEN2 }), /* @__PURE__ */ k("path", { d: "M45 25q0-10 6-13 6 3 6 13z", fill: GOLD2 }), /* @__PURE__ */ k("path", { d: "M40 30q0-9-6-5 0-13 10-8 6 4 7 13z", fill: "currentColor" }), /* @__PURE__ */ k("path", { d: "M62 30q0-9 8-4-1-14-12-9-6 4-7 13z", fill: TRIM2 }), /* @__PURE__ */ k("path", { d: "M40 27h22v3.5H40z", fill: GOLD2 }), /* @__PURE__ */ k("path", { d: "M34 27h.01M51 11.5h.01M70 28h.01M33 58h.01M69 58h.01", stroke: GOLD2, "stroke-width": "4.5" }), /* @__PURE__ */ k("path", { d: "M77.8 38h2.4v28h-2.4z", fill: "#b4652c" }), /* @__PURE__ */ k("circle", { cx: "79", cy: "38", r: "4.5", fill: SKIN }), /* @__PURE__ */ k("path", { d: "M74 36l-1-7 4 3 2-6 2 6 4-3-1 7z", fill: "currentColor" }), /* @__PURE__ */ k("path", { d: "M77.3 38h.01m3.4 0h.01M77.5 40q1.5 1.2 3 0", fill: "none" }), /* @__PURE__ */ k("rect", { x: "75", y: "55", width: "7.5", height: "6", rx: "2.5", fill: SKIN })),
  J: () => /* @__PURE__ */ k($, null, /* @__PURE__ */ k("path", { d: "M40 26c-3 6-3 10-4 14 0 4 4 5 7 4h16c3 1 7 0 7-4-1-4-1-8-4-14z", fill: GOLD2 }), /* @__PURE__ */ k(Robe, null), /* @__PURE__ */ k(Head, { lips: "#b5403f" }), /* @__PURE__ */ k("path", { d: "M41 48l5-1.5 5 5 5-5 5 1.5-3 8-7-4.5-7 4.5z", fill: LINEN2 }), /* @__PURE__ */ k("path", { d: "M55 21q2-11 16-10-2 9-16 10z", fill: LINEN2 }), /* @__PURE__ */ k("path", { d: "M39 26c-8-7 4-11 13-10s17 5 11 10z", fill: "currentColor" }), /* @__PURE__ */ k("path", { d: "M39.5 24.5h23V29h-23z", fill: TRIM2 }), /* @__PURE__ */ k("circle", { cx: "57", cy: "25", r: "2.4", fill: GOLD2 }), /* @__PURE__ */ k("path", { d: "M77.3 24h2.4v42h-2.4z", fill: "#b4652c" }), /* @__PURE__ */ k("path", { d: "M78.5 12l3 8-3 5-3-5zm1.2 15q4 0 7-3 2.5 6 0 12-3-3-7-3z", fill: "#e3eaf2" }), /* @__PURE__ */ k("rect", { x: "74.5", y: "55", width: "7.5", height: "6", rx: "2.5", fill: SKIN }))
};
function Court({ rank, suit }) {
  const Figure2 = FIGURES[rank];
  if (!Figure2) return null;
  return /* @__PURE__ */ k("g", { stroke: INK2, "stroke-width": ".8", "stroke-linejoin": "round", "stroke-linecap": "round" }, /* @__PURE__ */ k("path", { d: "M29 7h64v81H71v45H7V52h22z", fill: "#fbf1d6", stroke: "#c9a24a" }), /* @__PURE__ */ k(Figure2, null), /* @__PURE__ */ k("g", { transform: "rotate(180 50 70)" }, /* @__PURE__ */ k(Figure2, null)), /* @__PURE__ */ k("path", { d: "M19.5 67h61v6h-61z", fill: GOLD2 }), [28, 39, 50, 61, 72].map((x3) => /* @__PURE__ */ k(Pip, { key: x3, suit, x: x3, y: 70, size: 4 })));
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
  return /* @__PURE__ */ k("svg", { class: "golf-classic", viewBox: "0 0 100 140", "aria-hidden": "true" }, /* @__PURE__ */ k("g", { class: "golf-classic-full" }, spots?.map(([x3, y2]) => /* @__PURE__ */ k(
    Pip,
    {
      key: `${x3} ${y2}`,
      suit,
      x: x3,
      y: y2,
      size: rank === "A" ? 48 : spots.length > 8 ? 18 : 21,
      inverted: y2 > 70
    }
  )) ?? /* @__PURE__ */ k(Court, { rank, suit }), [0, 180].map((turn) => /* @__PURE__ */ k("g", { key: turn, transform: `rotate(${turn} 50 70)` }, /* @__PURE__ */ k(Rank, { rank, x: 15, y: 28, size: 28 }), /* @__PURE__ */ k(Pip, { suit, x: 14.5, y: 41, size: 15 })))), /* @__PURE__ */ k("g", { class: "golf-classic-small" }, /* @__PURE__ */ k(Rank, { rank, x: 50, y: 64, size: 68 }), /* @__PURE__ */ k(Pip, { suit, x: 50, y: 103, size: 50 })));
}
function ClassicBack() {
  return /* @__PURE__ */ k("svg", { class: "golf-card-pattern", viewBox: "0 0 100 140", "aria-hidden": "true" }, /* @__PURE__ */ k("circle", { cx: "50", cy: "70", r: "26", fill: "#7c1526", stroke: "#f0d48a", "stroke-width": "2.5" }), /* @__PURE__ */ k("path", { d: "M46 53v29M37 84q13-5 26 0", fill: "none", stroke: "#f0d48a", "stroke-width": "2.5", "stroke-linecap": "round" }), /* @__PURE__ */ k("path", { d: "M46 53l18 7-18 7z", fill: "#f0d48a" }));
}

// src/cards/Card.tsx
var CompanyContext = Q(true);
function CardFace({ card }) {
  const company = T2(CompanyContext);
  return A2(() => {
    const [Face, Back] = company ? [CompanyFace, CompanyBack] : [ClassicFace, ClassicBack];
    return card === null ? /* @__PURE__ */ k(Back, null) : /* @__PURE__ */ k(Face, { card });
  }, [card, company]);
}
function Card({ card }) {
  const face = card && readCard(card);
  return /* @__PURE__ */ k("span", { class: "golf-card", "data-card": card ?? void 0 }, /* @__PURE__ */ k("span", { class: "golf-card-sides" }, /* @__PURE__ */ k("span", { class: "golf-card-side golf-card-back" }, /* @__PURE__ */ k(CardFace, { card: null })), face && /* @__PURE__ */ k("span", { class: "golf-card-side golf-card-front", "data-suit": face.suit, "data-index": face.rank }, /* @__PURE__ */ k(CardFace, { card }))));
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
  return /* @__PURE__ */ k("div", { class: "golf-proclamation" }, company && /* @__PURE__ */ k("svg", { class: "golf-herald golf-company", viewBox: "18 22 86 112", "aria-hidden": "true" }, /* @__PURE__ */ k(Performer, { person: HERALD, costume: LIVERY, role: TRUMPETER })), /* @__PURE__ */ k("strong", { key: call, class: lastTurn ? "golf-call golf-last-turn" : "golf-call" }, call, " ", aside && /* @__PURE__ */ k("small", null, aside)));
}

// src/shell/Icon.tsx
var PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  curtain: "M3 4h18M4 4v16h4q0-4-2-6 6-3 6-10 0 7 6 10-2 2-2 6h4V4",
  flag: "M8 20V4l10 4-10 4M4 20h10",
  forward: "M9 5l7 7-7 7",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  inspect: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 12.5v-2M10.5 12.5v-4.5M13 12.5v-3",
  keys: "M3 7h18v11H3zM7 11h.01M10.3 11h.01M13.7 11h.01M17 11h.01M8 14.5h8",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  mask: "M5 4q7 2.5 14 0v8c0 5-3.5 8.5-7 8.5S5 17 5 12zM9 10h.01M15 10h.01M9 14q3 3 6 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5m0-5l-5 5",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  scores: "M4 5h16v14H4zM4 10h16M10 5v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9q2.2 3 0 6M18.5 6.5q4.2 5.5 0 11",
  spade: "M12 3c-2 4-8 6-8 10.5 0 4 6 4.5 8 .5 2 4 8 3.5 8-.5C20 9 14 7 12 3zM12 14v7M9 21h6",
  step: "M6 6l9 6-9 6zM18 6v12",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
};
function Icon({ name }) {
  return /* @__PURE__ */ k("svg", { class: "golf-icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, /* @__PURE__ */ k("path", { d: PATHS[name] }));
}

// src/shell/Button.tsx
function singleClick(handler) {
  return (event) => {
    if (event.detail < 2) handler();
  };
}
function Button({ label, icon, look = "plain", disabled, repeats, onPress }) {
  const press2 = () => disabled || onPress();
  return /* @__PURE__ */ k(
    "button",
    {
      type: "button",
      class: "golf-button",
      "data-look": look,
      "aria-label": label,
      "aria-disabled": disabled,
      title: icon && label,
      onClick: repeats ? press2 : singleClick(press2)
    },
    icon && /* @__PURE__ */ k(Icon, { name: icon }),
    /* @__PURE__ */ k("span", { class: "golf-button-label" }, label)
  );
}

// src/board/Place.tsx
var OverlayContext = Q({});
var slotPlace = (seat, slot) => `slot-${seat}-${slot}`;
function findPlace(root, place) {
  return root.querySelector(`.golf-board [data-place="${place}"]`);
}
function Place({ place, label, steady, children }) {
  const { choices, marks, preview, lit, onChoose } = T2(OverlayContext);
  const choice = choices?.find((each) => each.place === place);
  const mark = marks?.find((each) => each.place === place);
  const shared = {
    class: "golf-place",
    "data-place": place,
    "data-marked": mark && "",
    "data-lit": lit?.includes(place) ? "" : void 0,
    "data-tone": mark?.tone || void 0,
    "aria-label": [label, choice?.label, mark?.label].filter(Boolean).join(". ")
  };
  const content = /* @__PURE__ */ k($, null, children, preview?.place === place && /* @__PURE__ */ k("span", { class: "golf-preview" }, preview.card && /* @__PURE__ */ k(Card, { card: preview.card })), mark?.share ? /* @__PURE__ */ k("span", { class: "golf-share-bar", style: { height: `${100 * mark.share}%` } }) : null, mark && /* @__PURE__ */ k("span", { class: "golf-mark" }, mark.label));
  if (!onChoose || !(choice || steady)) {
    return /* @__PURE__ */ k("div", { ...shared, role: "img" }, content);
  }
  const choose = singleClick(() => choice && onChoose(choice));
  return /* @__PURE__ */ k("button", { ...shared, type: "button", "data-move": choice?.move, "aria-disabled": !choice, onClick: choose }, content);
}

// src/board/Piles.tsx
function Piles({ board: { stock, pile, hand } }) {
  const top = pile.at(-1);
  const under = pile.at(-2);
  return /* @__PURE__ */ k("div", { class: "golf-piles" }, /* @__PURE__ */ k("div", { class: "golf-pile" }, /* @__PURE__ */ k(Place, { place: "stock", label: `Stock, ${stock} ${stock === 1 ? "card" : "cards"}`, steady: true }, stock > 1 && /* @__PURE__ */ k("span", { class: "golf-under golf-under-stock" }, /* @__PURE__ */ k(Card, { card: null })), stock > 0 && /* @__PURE__ */ k(Card, { card: null })), /* @__PURE__ */ k("span", { "aria-hidden": "true" }, "Stock ", /* @__PURE__ */ k("b", null, stock))), /* @__PURE__ */ k("div", { class: "golf-pile" }, /* @__PURE__ */ k(Place, { place: "pile", label: `Pile, ${top ? spokenCard(top) : "empty"}`, steady: true }, under && /* @__PURE__ */ k("span", { class: "golf-under" }, /* @__PURE__ */ k(Card, { card: under })), top && /* @__PURE__ */ k(Card, { card: top })), /* @__PURE__ */ k("span", { "aria-hidden": "true" }, "Pile")), /* @__PURE__ */ k("div", { class: "golf-pile" }, /* @__PURE__ */ k(Place, { place: "hand", label: `In hand, ${hand ? spokenCard(hand) : "nothing"}` }, hand && /* @__PURE__ */ k(Card, { card: hand })), /* @__PURE__ */ k("span", { "aria-hidden": "true" }, "In hand")));
}

// src/board/Seat.tsx
function Forecast({ points: points2, pair, word }) {
  return /* @__PURE__ */ k("span", { class: "golf-forecast", title: `Expected to end on ${points2}, with a ${pair} chance of a ${word}` }, /* @__PURE__ */ k("span", null, "ends ", /* @__PURE__ */ k("b", null, points2)), " ", /* @__PURE__ */ k("span", null, word, " ", /* @__PURE__ */ k("b", null, pair)));
}
function Layout({ seat, index, steady }) {
  const columns = seat.columns.length;
  const word = seat.cards.length > 2 * columns ? "set" : "pair";
  const { forecast } = T2(OverlayContext);
  const forecasts = forecast?.seat === index ? forecast.columns : [];
  return /* @__PURE__ */ k("div", { class: "golf-layout", style: { "--golf-columns": columns, "--golf-rows": seat.cards.length / columns } }, seat.columns.map((column, at) => /* @__PURE__ */ k("span", { key: at, class: "golf-column", "data-pair": column.pair, style: { gridColumn: at + 1 } }, /* @__PURE__ */ k("span", { class: "golf-column-sum" }, /* @__PURE__ */ k("span", { class: "golf-unseen" }, "Column ", at + 1, ": "), column.pair && /* @__PURE__ */ k("span", { class: column.points ? "golf-unseen" : "golf-column-word" }, word, " "), column.points === null ? /* @__PURE__ */ k("span", { class: "golf-unseen" }, "face down") : points(column.points)), forecasts[at] && /* @__PURE__ */ k(Forecast, { ...forecasts[at], word }))), seat.cards.map((card, at) => /* @__PURE__ */ k("div", { key: at, style: { gridArea: `${Math.floor(at / columns) + 1} / ${at % columns + 1}` } }, /* @__PURE__ */ k(Place, { place: slotPlace(index, at + 1), label: `Card ${at + 1}, ${spokenCard(card)}`, steady }, /* @__PURE__ */ k(Card, { card })))));
}
function Extras({ seat }) {
  return /* @__PURE__ */ k($, null, seat.extras.map((extra) => /* @__PURE__ */ k("span", { key: extra.label, class: "golf-extra", "data-bonus": extra.points < 0 }, extra.label, " ", /* @__PURE__ */ k("b", null, (extra.points > 0 ? "+" : "") + points(extra.points)))));
}
function Seat({ seat, index, toPlay, bottom }) {
  const state = toPlay ? "To play" : seat.out && "Out";
  return /* @__PURE__ */ k("fieldset", { class: "golf-seat", "aria-label": seat.name, "data-seat": index, "data-to-play": toPlay, "data-out": seat.out }, /* @__PURE__ */ k("div", { class: "golf-banner" }, state && /* @__PURE__ */ k("span", { class: "golf-banner-state" }, state), /* @__PURE__ */ k("span", { class: "golf-banner-player" }, /* @__PURE__ */ k("bdi", { class: "golf-banner-name", "data-long": seat.name.length > 14 }, seat.name), seat.level && /* @__PURE__ */ k("span", { class: "golf-banner-level" }, capital(seat.level))), /* @__PURE__ */ k("span", { class: "golf-banner-figures" }, /* @__PURE__ */ k("span", null, /* @__PURE__ */ k("span", { class: "golf-banner-word" }, "Showing"), " ", /* @__PURE__ */ k("b", null, points(seat.showing))), /* @__PURE__ */ k("span", null, /* @__PURE__ */ k("span", { class: "golf-banner-word" }, "Total"), " ", /* @__PURE__ */ k("b", null, points(seat.total)))), /* @__PURE__ */ k(Extras, { seat })), /* @__PURE__ */ k(Layout, { seat, index, steady: bottom }));
}

// src/board/Board.tsx
function Board({ board, cues, ...overlay }) {
  const { seats, bottom, turn } = board;
  const columns = seats[0]?.columns.length ?? 0;
  const [near, ...far] = seats.map((_3, offset) => {
    const index = (bottom + offset) % seats.length;
    const seat = seats[index];
    return seat && /* @__PURE__ */ k(Seat, { key: offset, seat, index, toPlay: index === turn, bottom: offset === 0 });
  });
  return /* @__PURE__ */ k(OverlayContext.Provider, { value: overlay }, /* @__PURE__ */ k("div", { class: "golf-board golf-cloth", style: { "--golf-columns": columns } }, /* @__PURE__ */ k("div", { class: "golf-board-play" }, board.house_rules.length > 0 && /* @__PURE__ */ k("ul", { class: "golf-board-rules", "aria-label": "House rules" }, board.house_rules.map((rule) => /* @__PURE__ */ k("li", { key: rule }, rule))), /* @__PURE__ */ k("div", { class: "golf-board-far", style: { "--golf-far-seats": far.length } }, far), /* @__PURE__ */ k("div", { class: "golf-board-near", "data-wide": columns > 3 }, /* @__PURE__ */ k("div", { class: "golf-board-middle" }, /* @__PURE__ */ k("div", { class: "golf-board-call" }, /* @__PURE__ */ k(Herald, { lastTurn: board.last_turn, cues })), /* @__PURE__ */ k(Piles, { board })), near))));
}

// src/cards/Sentence.tsx
var CARD = /\{(\w+)\}/g;
var CARD_AND_STOP = /\{(\w+)\}([.,;:?!)]*)/;
function spokenLine({ who, text }) {
  return who + text.replace(CARD, (_3, card) => `the ${spokenCard(card)}`);
}
function Chip({ card }) {
  const { rank, suit } = readCard(card);
  return /* @__PURE__ */ k("span", { class: "golf-chip", "data-suit": suit, role: "img", "aria-label": spokenCard(card) }, rank, /* @__PURE__ */ k("svg", { viewBox: "0 0 22 22", "aria-hidden": "true" }, /* @__PURE__ */ k(Pip, { suit, x: 11, y: 11, size: 20 })));
}
function Sentence({ line: { who, text } }) {
  return A2(
    () => /* @__PURE__ */ k($, null, who && /* @__PURE__ */ k("bdi", { class: "golf-who" }, who), text.split(CARD_AND_STOP).map((part, index, parts) => {
      if (index % 3 !== 1) return index % 3 === 0 && part;
      return /* @__PURE__ */ k("span", { key: index, class: "golf-unbroken" }, /* @__PURE__ */ k(Chip, { card: part }), parts[index + 1]);
    })),
    [who, text]
  );
}

// src/home/Course.tsx
function exitFrom({ home, homework, progress }, send, tab) {
  if (tab || !home) return { place: tab ?? "the table" };
  if (homework.page) return { place: "the assignment" };
  const { course, lesson } = home;
  const next = course?.[course.findIndex(({ name }) => name === lesson) + 1];
  return {
    place: progress.page ? "Progress" : course ? "the course" : "the home screen",
    onward: next && { label: "Next lesson", press: () => send({ type: "learn", name: next.name }) }
  };
}
function Course({ session: { send }, course, last }) {
  const done = course.filter((entry) => entry.done).length;
  const next = course.find((entry) => !entry.done)?.name;
  return /* @__PURE__ */ k("div", { class: "golf-course" }, /* @__PURE__ */ k("div", { class: "golf-toolbar" }, /* @__PURE__ */ k(Button, { look: "tool", icon: "back", label: "Home", onPress: () => send({ type: "go", to: "home" }) }), /* @__PURE__ */ k("h2", { class: "golf-course-title" }, "Learn"), /* @__PURE__ */ k("span", { class: "golf-course-count" }, done ? `${done} of ${course.length} done` : `${course.length} lessons`)), /* @__PURE__ */ k("ol", { class: "golf-course-list golf-cloth" }, course.map(({ name, title, done: done2, part }, at) => [
    part && /* @__PURE__ */ k("li", { key: part, class: "golf-course-part" }, part),
    /* @__PURE__ */ k("li", { key: name }, /* @__PURE__ */ k(
      "button",
      {
        type: "button",
        class: "golf-course-lesson",
        "data-done": done2,
        "aria-current": name === (last ?? next) || void 0,
        onClick: singleClick(() => send({ type: "learn", name }))
      },
      /* @__PURE__ */ k("span", { class: "golf-course-number" }, done2 ? /* @__PURE__ */ k(Icon, { name: "tick" }) : at + 1),
      title,
      done2 && /* @__PURE__ */ k("span", { class: "golf-unseen" }, ", done")
    ))
  ])));
}

// src/homework/Assignments.tsx
function Assignments({ session: { view, send } }) {
  const { listed: listed2 } = view.homework;
  if (!listed2.length) return null;
  return /* @__PURE__ */ k("div", { class: "golf-assigned" }, listed2.map(({ name, title }) => /* @__PURE__ */ k("button", { key: name, type: "button", onClick: singleClick(() => send({ type: "assigned", name, parts: true })) }, /* @__PURE__ */ k(Icon, { name: "edit" }), /* @__PURE__ */ k("span", null, /* @__PURE__ */ k("small", null, "Assignment"), " ", /* @__PURE__ */ k("b", null, title)), /* @__PURE__ */ k(Icon, { name: "forward" }))));
}

// src/shell/useSaving.ts
function useSaving(download) {
  const wanted = _2(false);
  d2(() => {
    if (!download || !wanted.current) return;
    wanted.current = false;
    const href = URL.createObjectURL(new Blob([download.text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: download.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 6e4);
  }, [download]);
  return () => {
    wanted.current = true;
  };
}

// src/keeping/asking.ts
function useFetch({ send, close }, what) {
  const open = _2(true);
  function forget() {
    if (open.current) send({ type: "fetch", what: "nothing" });
    open.current = false;
  }
  d2(() => {
    if (what) send({ type: "fetch", what });
    return forget;
  }, []);
  return (last) => {
    forget();
    close();
    send(last);
  };
}
function useDownload({ view }) {
  return useSaving(view.kept.download);
}
function day(time) {
  return new Date(time).toLocaleDateString(void 0, { day: "numeric", month: "short", year: "numeric" });
}
function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

// src/progress/Carry.tsx
var [MOST_PACKED, MOST_READ] = [9e6, 25e7];
var TOO_LARGE = "That file is too large to import here. In Python, use Store().import_progress(path).";
async function pack(file) {
  const gzipped = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(gzipped);
  });
}
function Carry({ session }) {
  const { view, send } = session;
  const picker = _2(null);
  const [refusal, setRefusal] = s2(null);
  const expectFile = useDownload(session);
  function save() {
    expectFile();
    send({ type: "track", what: "export" });
  }
  async function load({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    const packed = file.size <= MOST_READ && await pack(file);
    input.value = "";
    const fits = packed && packed.length <= MOST_PACKED;
    setRefusal(fits ? null : TOO_LARGE);
    if (fits) send({ type: "import", packed });
  }
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("span", { class: "golf-progress-note", role: "status" }, refusal ?? view.progress.note), /* @__PURE__ */ k(Button, { look: "link", label: "Export", onPress: save }), /* @__PURE__ */ k(Button, { look: "link", label: "Import", onPress: () => picker.current?.click() }), /* @__PURE__ */ k("input", { ref: picker, type: "file", hidden: true, onChange: load }));
}

// src/progress/Charts.tsx
function HandicapChart({ trend, levels }) {
  const [first, last] = [trend[0], trend.at(-1)];
  const top = 1.15 * Math.max(...[...levels, ...trend].map(({ points: points2 }) => points2));
  const x3 = (at) => 100 * (at + 0.5) / trend.length;
  const y2 = (points2) => 100 - 100 * Math.min(Math.max(points2, 0), top) / top;
  const edge = (side) => trend.map(({ points: points2, error }, at) => [x3(at), y2(points2 + side * error)]);
  const ends = first && last ? [first, last].map((end) => `${Math.round(end.points)} on ${day(end.ended)}`) : [];
  const beside = levels.map(({ label, points: points2 }) => `${label} ${points2}`).join(", ");
  return /* @__PURE__ */ k("div", { class: "golf-handicap-chart" }, /* @__PURE__ */ k("div", { class: "golf-trend-plot", role: "img", "aria-label": `${ends.join(", then ") || "No match yet"}. ${beside}.` }, levels.map(({ label, points: points2 }) => /* @__PURE__ */ k("small", { key: label, style: { top: `${y2(points2)}%` } }, label, " ", points2)), /* @__PURE__ */ k("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, /* @__PURE__ */ k("path", { class: "golf-trend-grid", d: levels.map(({ points: points2 }) => `M0 ${y2(points2)}h100`).join("") }), first && /* @__PURE__ */ k("path", { class: "golf-trend-band", d: `M${[...edge(1), ...edge(-1).reverse()].join(" ")}z` }), first && /* @__PURE__ */ k("path", { d: `M${edge(0).join(" ")}` })), trend.map(({ points: points2, error, matches, ended }, at) => /* @__PURE__ */ k(
    "i",
    {
      key: at,
      style: { left: `${x3(at)}%`, top: `${y2(points2)}%` },
      title: `${Math.round(points2)} ± ${Math.round(error)}: ${counted(matches, "match", "matches")}, ${day(ended)}`
    }
  ))), first && last && /* @__PURE__ */ k("div", { class: "golf-trend-days golf-kept-quiet" }, /* @__PURE__ */ k("span", null, day(first.ended)), /* @__PURE__ */ k("span", null, day(last.ended))));
}
function Bars({ values, least = 0, most }) {
  const told = `Over time: ${values.map((value) => Math.round(value)).join(", ")}`;
  return /* @__PURE__ */ k("span", { class: "golf-bars", role: "img", "aria-label": told, title: told }, values.map((value, at) => /* @__PURE__ */ k("i", { key: at, style: { height: `${100 * (value - least) / (most - least)}%` } })));
}

// src/progress/Scale.tsx
function Figure({ points: points2, error }) {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("b", null, Math.round(points2)), " ", /* @__PURE__ */ k("span", null, "± ", Math.round(error)));
}
function Scale({ people, levels }) {
  const top = 1.08 * Math.max(...[...levels, ...people].map(({ points: points2 }) => points2));
  const along = (points2) => `${100 * Math.min(Math.max(points2, 0), top) / top}%`;
  const ordered = [...levels].sort((one, other) => one.points - other.points);
  return /* @__PURE__ */ k("div", { class: "golf-scale" }, people.map((own) => /* @__PURE__ */ k("div", { key: own.name, class: "golf-scale-row" }, /* @__PURE__ */ k("span", { class: "golf-scale-name" }, /* @__PURE__ */ k("bdi", null, own.name), " ", /* @__PURE__ */ k(Figure, { ...own })), /* @__PURE__ */ k("span", { class: "golf-scale-track", "aria-hidden": "true" }, /* @__PURE__ */ k(
    "s",
    {
      style: { left: along(own.points - own.error), right: `calc(100% - ${along(own.points + own.error)})` }
    }
  ), /* @__PURE__ */ k("i", { style: { left: along(own.points) } })))), /* @__PURE__ */ k("div", { class: "golf-scale-levels" }, ordered.map(({ label, points: points2 }, at) => /* @__PURE__ */ k("small", { key: label, style: { left: along(points2) }, "data-lower": at % 2 === 1 }, label, " ", points2))));
}
function MatchHandicaps({ session: { view, send } }) {
  const found = view.progress.after_match;
  d2(() => void (found || send({ type: "assess" })), []);
  if (!found?.expected) return null;
  return /* @__PURE__ */ k("section", { class: "golf-match-handicaps", "aria-label": "Handicap" }, /* @__PURE__ */ k("p", { class: "golf-kept-text" }, /* @__PURE__ */ k("b", null, "Handicap in this match"), " ", /* @__PURE__ */ k("span", { class: "golf-kept-quiet" }, found.people.length < found.expected ? "Working it out…" : "Points given up per nine holes, luck aside.")), /* @__PURE__ */ k(Scale, { people: found.people, levels: found.levels }));
}

// src/progress/ProgressPage.tsx
function Handicap({ page: { handicap, basis, trend, levels, ungraded } }) {
  const waiting = ungraded > 0 && `Grading ${counted(ungraded, "match", "matches")}…`;
  return /* @__PURE__ */ k("section", { class: "golf-progress-card", "data-area": "handicap", "aria-label": "Handicap" }, /* @__PURE__ */ k("h3", null, "Handicap"), /* @__PURE__ */ k("p", { class: "golf-progress-figure" }, handicap && /* @__PURE__ */ k(Figure, { ...handicap }), /* @__PURE__ */ k("span", { class: "golf-kept-quiet" }, handicap ? "Points" : "Finish a match to get yours: the points", " that your own choices give up in nine holes. Lower is better. ", waiting || handicap && basis)), /* @__PURE__ */ k(HandicapChart, { trend, levels }));
}
function Costs({ costs }) {
  const most = Math.max(...costs.flatMap(({ trend }) => trend));
  return /* @__PURE__ */ k("section", { class: "golf-progress-card", "data-area": "costs", "aria-label": "Where your points go" }, /* @__PURE__ */ k("h3", null, "Where your points go"), /* @__PURE__ */ k("p", { class: "golf-kept-quiet" }, costs.length ? "Each principle's cost in nine holes: over time, and lately." : "Each principle that you go against in a match will be listed here, with what it costs you."), costs.length > 0 && // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
  /* @__PURE__ */ k("ol", { class: "golf-costs", tabIndex: 0, "data-scrolls": true }, costs.map(({ name, rule, lately, trend }) => /* @__PURE__ */ k("li", { key: name }, /* @__PURE__ */ k("span", { title: rule }, name), /* @__PURE__ */ k(Bars, { values: trend, most }), /* @__PURE__ */ k("b", null, lately.toFixed(1))))));
}
function Study({ session: { send }, page }) {
  const { ratings, lessons, puzzles, solved } = page;
  const rating = ratings.at(-1);
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("section", { class: "golf-progress-card", "data-area": "puzzles", "aria-label": "Puzzle rating" }, /* @__PURE__ */ k("h3", null, "Puzzle rating"), /* @__PURE__ */ k("p", { class: "golf-progress-figure" }, /* @__PURE__ */ k("b", null, rating === void 0 ? "–" : Math.round(rating)), /* @__PURE__ */ k("span", { class: "golf-kept-quiet" }, puzzles ? `${solved} of ${puzzles} solved` : "Not rated yet")), /* @__PURE__ */ k("div", { class: "golf-progress-foot" }, puzzles > 1 && /* @__PURE__ */ k(Bars, { values: ratings, least: Math.min(...ratings) - 100, most: Math.max(...ratings) }), /* @__PURE__ */ k(Button, { label: "Puzzles", onPress: () => send({ type: "open", what: "puzzles" }) }))), /* @__PURE__ */ k("section", { class: "golf-progress-card", "data-area": "lessons", "aria-label": "Lessons" }, /* @__PURE__ */ k("h3", null, "Lessons"), /* @__PURE__ */ k("p", { class: "golf-progress-figure" }, /* @__PURE__ */ k("b", null, lessons.filter(Boolean).length), " ", /* @__PURE__ */ k("span", { class: "golf-kept-quiet" }, "of ", lessons.length, " done")), /* @__PURE__ */ k("div", { class: "golf-progress-foot" }, /* @__PURE__ */ k("span", { class: "golf-lesson-dots", "aria-hidden": "true" }, lessons.map((done, at) => /* @__PURE__ */ k("i", { key: at, "data-done": done }))), /* @__PURE__ */ k(Button, { label: "Learn", onPress: () => send({ type: "go", to: "course" }) }))));
}
function ProgressPage({ session, page }) {
  const { view, send, open } = session;
  return /* @__PURE__ */ k("div", { class: "golf-progress" }, /* @__PURE__ */ k("div", { class: "golf-toolbar" }, /* @__PURE__ */ k(Button, { look: "tool", icon: "back", label: "Home", onPress: () => send({ type: "go", to: "home" }) }), /* @__PURE__ */ k("h2", { class: "golf-course-title" }, "Progress"), /* @__PURE__ */ k("bdi", { class: "golf-progress-player" }, view.progress.player), /* @__PURE__ */ k(Button, { look: "tool", icon: "edit", label: "Change player", onPress: () => open("players") })), /* @__PURE__ */ k("div", { class: "golf-progress-page golf-cloth" }, /* @__PURE__ */ k("div", { class: "golf-play-card", "data-area": "practise" }, /* @__PURE__ */ k("div", { class: "golf-play-about" }, /* @__PURE__ */ k("b", null, "Your next ten minutes"), /* @__PURE__ */ k("ol", null, page.plan.map((step) => /* @__PURE__ */ k("li", { key: step }, step)))), /* @__PURE__ */ k(
    Button,
    {
      look: "primary",
      icon: "play",
      label: "Practise",
      onPress: () => send({ type: "track", what: "practise" })
    }
  )), /* @__PURE__ */ k(Handicap, { page }), /* @__PURE__ */ k(Study, { session, page }), /* @__PURE__ */ k(Costs, { costs: page.costs })), /* @__PURE__ */ k("div", { class: "golf-home-links" }, /* @__PURE__ */ k(Button, { look: "link", label: "Statistics and past matches", onPress: () => open("statistics") }), /* @__PURE__ */ k(Carry, { session })));
}

// src/table/session.ts
function setting(view, name) {
  return String(view.settings.find((each) => each.name === name)?.value);
}
function withPendingSettings(view, pending) {
  const changes = pending.filter((action) => action.type === "configure");
  const settings = view.settings.map((each) => ({
    ...each,
    value: changes.findLast(({ name }) => name === each.name)?.value ?? each.value
  }));
  return { ...view, settings };
}

// src/table/Switches.tsx
function Switches({ session: { view, send, hide } }) {
  const company = setting(view, "faces") === "company";
  const sound = setting(view, "sound") === "true";
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: company ? "spade" : "mask",
      label: company ? "Classic faces" : "Company faces",
      repeats: true,
      onPress: () => send({ type: "configure", name: "faces", value: company ? "classic" : "company" })
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: sound ? "sound" : "muted",
      label: sound ? "Turn sound off" : "Turn sound on",
      repeats: true,
      onPress: () => send({ type: "configure", name: "sound", value: !sound })
    }
  ), /* @__PURE__ */ k(Button, { look: "icon", icon: "curtain", label: "Intermission", onPress: hide }));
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

// src/home/PlayCard.tsx
var listed = (words) => new Intl.ListFormat("en-GB").format(words);
function lineUp({ seats }) {
  const people = seats.filter(({ level }) => level === null).map(({ name }) => name);
  const levels = seats.flatMap(({ level }) => level ? [capital(level)] : []);
  const computers = [...new Set(levels)].map((level) => {
    const count = levels.filter((each) => each === level).length;
    return count > 1 ? `${count} ${level} players` : level;
  });
  if (!people.length) return `Watch ${listed(computers)}`;
  return computers.length ? `${listed(people)} against ${listed(computers)}` : listed(people);
}
function describe2({ view: { form, kept }, shown }, way) {
  const standing = (names, totals) => names.map((name, seat) => `${name} ${points(totals[seat] ?? 0)}`).join(" · ");
  if (way === "continue" && shown) {
    const { hole, holes, seats } = shown.step.board;
    const names = seats.map(({ name }) => name);
    const totals = seats.map(({ total }) => total);
    return [`Back to hole ${hole} of ${holes}`, standing(names, totals)];
  }
  if (way === "resume" && kept.resume) {
    const { hole, holes, names, totals } = kept.resume;
    return [`Resume at hole ${hole} of ${holes}`, standing(names, totals)];
  }
  const { game, changed, saved } = describe(form, rulesOf(form));
  const named = game === form.games[0] ? "" : `${game?.name}, `;
  return [
    lineUp(form),
    `${counted(form.holes, "hole")}, ${saved?.name ?? `${named}${changed.length ? "house" : "standard"} rules`}`
  ];
}
function PlayCard({ session, way }) {
  const [heading, detail] = describe2(session, way);
  return /* @__PURE__ */ k("div", { class: "golf-play-card" }, /* @__PURE__ */ k("p", { class: "golf-play-about" }, /* @__PURE__ */ k("b", null, heading), " ", /* @__PURE__ */ k("span", null, detail)), /* @__PURE__ */ k(Button, { look: "primary", icon: "play", label: "Play", onPress: () => session.send({ type: "go", to: "play" }) }), /* @__PURE__ */ k(Button, { label: "New match", onPress: () => session.open("form") }));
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

// src/shell/fit.ts
var LEAST = 0.4;
var HALVINGS = 5;
var MARGINS = 8;
function room(root) {
  let height = window.parent === window ? innerHeight : screen.height;
  for (let node = root.parentNode; node; node = node.parentNode ?? node.host) {
    if (!(node instanceof HTMLElement) || node.scrollHeight <= node.clientHeight + MARGINS) continue;
    if (/auto|scroll/.test(getComputedStyle(node).overflowY)) height = Math.min(height, node.clientHeight);
  }
  return height - MARGINS;
}
function shrink(root) {
  const status = root.querySelector(".golf-table .golf-status, .golf-review:has(.golf-board) > .golf-status");
  if (!status) return void root.style.removeProperty("--golf-fit");
  const heightAt = (fit) => {
    root.style.setProperty("--golf-fit", `${fit}`);
    return status.getBoundingClientRect().bottom - root.getBoundingClientRect().top;
  };
  const full = heightAt(1);
  const most = room(root);
  if (full <= most) return;
  let [fits, overflows2] = [LEAST, 1];
  for (let count = 0; count < HALVINGS; count++) {
    const middle2 = (fits + overflows2) / 2;
    if (heightAt(middle2) <= most) fits = middle2;
    else overflows2 = middle2;
  }
  root.style.setProperty("--golf-fit", `${fits}`);
}
function bringIntoView(root) {
  if (root.querySelector(".golf-dialog")) return;
  root.scrollIntoView({ block: root.offsetHeight <= room(root) ? "nearest" : "start" });
  root.querySelector(".golf-table .golf-status")?.scrollIntoView({ block: "nearest" });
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
        width.current = element.offsetWidth;
        shrink(element);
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
    const opener = focused(root);
    const show = () => dialog.scrollIntoView({ block: "nearest" });
    const watch = new ResizeObserver(show);
    if (root.contains(opener)) {
      const first = dialog.querySelector("[data-look=primary], [data-look=item]") ?? dialog;
      first.focus({ preventScroll: true });
      dialog.style.setProperty("--golf-room", `${room(root)}px`);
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
    /* @__PURE__ */ k("div", { class: "golf-veil", "data-shape": shape, onMouseDown: pressOutside }, /* @__PURE__ */ k("div", { ref, class: "golf-dialog", role: "dialog", "aria-label": title, tabIndex: -1 }, /* @__PURE__ */ k("div", { class: "golf-dialog-head" }, /* @__PURE__ */ k("h2", { class: "golf-dialog-title" }, title), onClose && /* @__PURE__ */ k(Button, { icon: "close", label: "Close", look: "icon", onPress: onClose })), /* @__PURE__ */ k("div", { class: "golf-dialog-body", tabIndex: shape === "wide" ? 0 : void 0, "data-scrolls": true }, children), footer && /* @__PURE__ */ k("div", { class: "golf-dialog-foot" }, footer)))
  );
}

// src/shell/Question.tsx
function Question({ title, text, yes, no, onYes, onNo }) {
  const footer = /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Button, { label: yes, onPress: onYes }), /* @__PURE__ */ k(Button, { look: "primary", label: no, onPress: onNo }));
  return /* @__PURE__ */ k(Dialog, { title, footer, onClose: onNo }, /* @__PURE__ */ k("p", { class: "golf-dialog-text" }, text));
}

// src/table/Leaving.tsx
function fate({ view: { kept } }) {
  return kept.storing && !kept.warning ? "The match in play is saved, and you can resume it later." : "The match in play is not being saved, so it will be lost.";
}
function Leaving({ session }) {
  const { leaving, close } = session;
  if (!leaving) return null;
  function go() {
    close();
    leaving?.go();
  }
  return /* @__PURE__ */ k(
    Question,
    {
      title: "Leave this match?",
      text: fate(session),
      yes: leaving.label,
      no: "Keep playing",
      onYes: go,
      onNo: close
    }
  );
}
function LeavingNote({ session }) {
  return session.view.match?.under_way ? /* @__PURE__ */ k("p", { class: "golf-dialog-note" }, fate(session)) : null;
}
function playToday({ leave, send, decision }) {
  leave("Deal", () => send({ type: "shared", decision, code: null }));
}
function replay({ leave, command }) {
  leave("Replay", () => command("replay"));
}

// src/home/tiles.tsx
function Spread({ cards, badge, tone }) {
  return /* @__PURE__ */ k("span", { class: "golf-spread" }, cards.map((card, at) => /* @__PURE__ */ k("span", { key: at, style: { "--golf-turn": at - (cards.length - 1) / 2 } }, /* @__PURE__ */ k(Card, { card }))), badge && /* @__PURE__ */ k("span", { class: "golf-spread-badge", "data-badge": badge, "data-tone": tone }));
}
function Chart() {
  return /* @__PURE__ */ k("svg", { class: "golf-tile-chart", viewBox: "0 0 96 72", "aria-hidden": "true" }, /* @__PURE__ */ k("rect", { x: "2", y: "2", width: "92", height: "68", rx: "6", fill: "#fffefa" }), /* @__PURE__ */ k("path", { d: "M12 20h72M12 38h72M12 56h72", stroke: "#d9d5c3" }), /* @__PURE__ */ k("path", { d: "M14 54l16-12 14 5 18-17 14-4v34H14z", fill: "#7be8a1", opacity: ".45" }), /* @__PURE__ */ k("path", { d: "M14 54l16-12 14 5 18-17 14-4", fill: "none", stroke: "#12693c", "stroke-width": "3.5", "stroke-linejoin": "round" }), /* @__PURE__ */ k("path", { d: "M76 9l14 5-14 5z", fill: "#c8202f" }), /* @__PURE__ */ k("path", { d: "M76 26V8", stroke: "#1b2133", "stroke-width": "2" }));
}
var TILES = [
  {
    label: "Learn",
    about: "Short lessons, from the first hole up",
    Art: () => /* @__PURE__ */ k(Spread, { cards: ["9c", "9h"], badge: "0", tone: "pair" }),
    press: ({ send }) => send({ type: "go", to: "course" })
  },
  {
    label: "Puzzles",
    about: "One position. Find the best move",
    Art: () => /* @__PURE__ */ k(Spread, { cards: ["Jd", null], badge: "?" }),
    press: ({ send }) => send({ type: "open", what: "puzzles" })
  },
  {
    label: "Progress",
    about: "How far you have come, and what to practise",
    Art: Chart,
    press: ({ send }) => send({ type: "track", what: "open" })
  },
  {
    label: "Real cards",
    about: "Scores and hints for a game with your own deck",
    Art: () => /* @__PURE__ */ k(CompanyContext.Provider, { value: false }, /* @__PURE__ */ k(Spread, { cards: [null, null, "Ah"] })),
    press: ({ open }) => open("real")
  },
  {
    label: "Study a position",
    about: "Type, paste or edit one, and see every move's score",
    Art: () => /* @__PURE__ */ k(Spread, { cards: ["4s", "Kd"], badge: "+2.1", tone: "mark" }),
    press: ({ open }) => open("position")
  },
  {
    label: "Today's deal",
    about: "The same cards for everyone, all day",
    Art: () => /* @__PURE__ */ k(Spread, { cards: [null, null, null], badge: `${(/* @__PURE__ */ new Date()).getUTCDate()}` }),
    press: playToday
  }
];

// src/home/Home.tsx
var FAN = [null, "2d", "Ac", "Qh", "Ks"];
function FrontPage({ session, home }) {
  return /* @__PURE__ */ k("div", { class: "golf-home-page golf-cloth" }, /* @__PURE__ */ k("div", { class: "golf-home-title" }, /* @__PURE__ */ k("div", { class: "golf-fan", "aria-hidden": "true" }, FAN.map((card, at) => /* @__PURE__ */ k("span", { key: card, style: { "--golf-turn": at - 2 } }, /* @__PURE__ */ k(Card, { card })))), /* @__PURE__ */ k("div", null, /* @__PURE__ */ k("h2", { class: "golf-home-name" }, "Golf"), /* @__PURE__ */ k("p", { class: "golf-home-motto" }, "Six cards each. Lowest score wins."))), /* @__PURE__ */ k(PlayCard, { session, way: home.play }), /* @__PURE__ */ k(Assignments, { session }), /* @__PURE__ */ k("div", { class: "golf-tiles" }, TILES.map(({ label, about, Art, press: press2 }) => /* @__PURE__ */ k(
    "button",
    {
      key: label,
      type: "button",
      class: "golf-tile",
      "aria-label": label,
      title: about,
      onClick: singleClick(() => press2(session))
    },
    /* @__PURE__ */ k("span", { class: "golf-tile-art", "aria-hidden": "true" }, /* @__PURE__ */ k(Art, null)),
    /* @__PURE__ */ k("b", { class: "golf-tile-name" }, label),
    /* @__PURE__ */ k("span", { class: "golf-tile-about" }, about)
  ))));
}
function Home({ session, home }) {
  const { open, view } = session;
  if (view.progress.page) return /* @__PURE__ */ k(ProgressPage, { session, page: view.progress.page });
  if (home.course) return /* @__PURE__ */ k(Course, { session, course: home.course, last: home.lesson });
  return /* @__PURE__ */ k("div", { class: "golf-home" }, /* @__PURE__ */ k(FrontPage, { session, home }), /* @__PURE__ */ k("div", { class: "golf-home-links" }, /* @__PURE__ */ k(Button, { look: "link", label: "How to play", onPress: () => open("help") }), /* @__PURE__ */ k(Button, { look: "link", label: "Play a deal code", onPress: () => open("code") }), /* @__PURE__ */ k(Button, { look: "link", label: "Table settings", onPress: () => open("settings") }), /* @__PURE__ */ k(Switches, { session })));
}

// src/shell/KeyboardNote.tsx
function KeyboardNote() {
  return /* @__PURE__ */ k("span", { class: "golf-keyboard" }, /* @__PURE__ */ k(Icon, { name: "keys" }), /* @__PURE__ */ k("span", { class: "golf-keyboard-off" }, "Click the table to use keys"), /* @__PURE__ */ k("span", { class: "golf-keyboard-on" }, "Keys on: ? lists them"));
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
var Playback = class extends Store {
  /** The step on show, and all those passed in getting to it from the step drawn before. */
  step;
  passed = [];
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
  get said() {
    return this.passed.map((step) => step.line);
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
  /** Take charge of the present step's animations, ending those of the step before. */
  track(start) {
    for (const flight of this.flights) flight.cancel();
    this.flights = start();
    if (this.freezes) this.holdFlights();
  }
  /** Add to the present step's animations, and keep the next step waiting until they end. */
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
function usePlayback(root, match, speed, resting = false) {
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
  if (match && !resting) playback.receive(match.steps, false);
  d2(() => resting ? playback.freeze() : void 0, [resting]);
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

// src/lesson/Contents.tsx
var OUTCOMES = { right: "Right", helped: "Right, with help", shown: "Shown", written: "Written" };
function Progress({ study: { at, contents, score } }) {
  return /* @__PURE__ */ k("span", { class: "golf-lesson-progress", style: { "--golf-progress": (at + 1) / contents.length } }, score && /* @__PURE__ */ k("b", { class: "golf-lesson-score" }, score), /* @__PURE__ */ k("span", null, /* @__PURE__ */ k("span", { class: "golf-unseen" }, "Page "), at + 1, " / ", contents.length));
}
function Contents({ study, go, close }) {
  const list2 = _2(null);
  d2(() => queueMicrotask(() => list2.current?.querySelector("[aria-current]")?.focus()), []);
  return /* @__PURE__ */ k(Dialog, { title: "Contents", onClose: close }, /* @__PURE__ */ k("ol", { ref: list2, class: "golf-contents" }, study.contents.map(({ label, kind, depth, outcome }, at) => /* @__PURE__ */ k("li", { key: at, style: { paddingLeft: `${depth * 18}px` } }, /* @__PURE__ */ k("button", { type: "button", "data-kind": kind, "aria-current": at === study.at || void 0, onClick: () => go(at) }, /* @__PURE__ */ k("span", { class: "golf-contents-number" }, at + 1), /* @__PURE__ */ k("span", { class: "golf-contents-label" }, depth ? `Side line: ${label}` : label), kind === "question" && /* @__PURE__ */ k("small", { "data-outcome": outcome }, outcome ? OUTCOMES[outcome] : "Question"))))));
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
  return /* @__PURE__ */ k(Dialog, { title: "Keys", onClose: close }, /* @__PURE__ */ k("dl", { class: "golf-lesson-keys" }, rows.flatMap(([keys, does]) => [/* @__PURE__ */ k("dt", { key: keys }, keys), /* @__PURE__ */ k("dd", { key: does }, does)])));
}

// src/lesson/Printing.tsx
var COPIES = [
  ["student", "Student copy", "The questions, with room to write. No hints and no answers."],
  ["key", "Answer key", "Every hint and answer, under its question."],
  ["handout", "Handout", "The whole lesson, with the answers at the end."]
];
function PrintChoices({ study: { download }, send, close }) {
  const expectFile = useSaving(download);
  function ask(copy) {
    expectFile();
    send({ type: "print", copy });
  }
  return /* @__PURE__ */ k(Dialog, { title: "Print", onClose: close }, COPIES.map(([copy, label, about]) => /* @__PURE__ */ k("div", { key: copy, class: "golf-print-choice" }, /* @__PURE__ */ k(Button, { label, onPress: () => ask(copy) }), /* @__PURE__ */ k("span", null, about))), /* @__PURE__ */ k("p", { class: "golf-dialog-note", "aria-live": "polite" }, download ? `Downloaded ${download.name}. Open it, and print it.` : "Each is one file to open and print."));
}

// src/board/offered.ts
var BUTTONS = { discard: "Discard it", pass: "Pass", knock: "Knock" };
function withButton(choices = []) {
  const choice = choices.find(({ move }) => move in BUTTONS);
  return choice && { ...choice, label: BUTTONS[choice.move] ?? choice.label };
}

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
    note: text && /* @__PURE__ */ k("p", { ref: note, id, class: "golf-fault", role: "alert" }, text)
  };
}
function Notes({ message, health, saved, cause }) {
  const box = _2(null);
  const { troubleNote } = T2(HostContext);
  const note = troubleNote && health !== "well" ? troubleNote(health) : kernelNote(health, saved);
  const text = message.claimed ? null : message.text;
  d2(() => {
    const notes = box.current;
    if (!notes?.parentElement || !cause.current || !(text || note)) return;
    const above = cause.current.top - notes.offsetHeight - GAP;
    const lowest = notes.parentElement.offsetHeight - notes.offsetHeight - GAP;
    notes.style.top = `${Math.max(0, Math.min(above >= GAP ? above : cause.current.bottom + GAP, lowest))}px`;
  }, [text, message.told, note]);
  return /* @__PURE__ */ k("div", { ref: box, class: "golf-notes", role: "alert" }, note && /* @__PURE__ */ k("div", { class: "golf-note" }, /* @__PURE__ */ k("span", { class: "golf-note-text" }, note)), text && /* @__PURE__ */ k("div", { class: "golf-note", "data-good": message.good }, /* @__PURE__ */ k("span", { class: "golf-note-text" }, text), /* @__PURE__ */ k(Button, { icon: "close", label: "Dismiss", look: "icon", onPress: message.dismiss })));
}

// src/lesson/WrittenAnswer.tsx
var MOST_LETTERS = 2e3;
function WrittenAnswer({ kind, given, live, choose }) {
  const field = _2(null);
  const sent = _2(given);
  const fault = useFault("answer");
  d2(() => {
    if (field.current && kind === "open") field.current.value = given ?? "";
  }, []);
  function submit() {
    sent.current = field.current?.value.trim() ?? "";
    choose(sent.current);
  }
  function keep() {
    const text = field.current?.value.trim();
    if (text && text !== sent.current) submit();
  }
  const shared = { ...fault.marks, ref: field, class: "golf-field", "aria-label": "Your answer" };
  return /* @__PURE__ */ k("div", { class: "golf-written" }, kind === "open" ? /* @__PURE__ */ k("textarea", { ...shared, maxLength: MOST_LETTERS, onBlur: keep }) : /* @__PURE__ */ k(
    "input",
    {
      ...shared,
      autocomplete: "off",
      enterkeyhint: "done",
      placeholder: "0.25, 1/4 or 25%",
      onKeyDown: (event) => event.key === "Enter" && submit()
    }
  ), /* @__PURE__ */ k(Button, { look: "primary", label: live ? "Send" : kind === "open" ? "Save" : "Check", onPress: submit }), fault.note);
}

// src/lesson/Words.tsx
function Prose({ html }) {
  return html ? /* @__PURE__ */ k("div", { class: "golf-prose", dangerouslySetInnerHTML: { __html: html } }) : null;
}
function Question2({ question, offered, choose, help }) {
  const { options, hints, reply, outcome, written } = question;
  const verdict = reply?.right ? outcome === "shown" ? "Answer" : "Right" : "Not that";
  const offersHint = question.offers_hints && (question.more_hints || !written);
  return /* @__PURE__ */ k("div", { class: "golf-question" }, /* @__PURE__ */ k("span", { class: "golf-words-label" }, "Question"), /* @__PURE__ */ k(Prose, { html: question.html }), options.map(({ text, right, html }) => /* @__PURE__ */ k(
    "button",
    {
      key: text,
      type: "button",
      class: "golf-question-option",
      "data-right": right,
      "aria-pressed": text === question.given || void 0,
      onClick: () => choose(text)
    },
    /* @__PURE__ */ k("b", { "aria-hidden": "true" }, right !== null && (right ? "✓" : "✗")),
    /* @__PURE__ */ k("span", { dangerouslySetInnerHTML: { __html: html } })
  )), written && (written === "open" || !outcome) && /* @__PURE__ */ k(
    WrittenAnswer,
    {
      kind: written,
      given: reply?.choice ?? question.given ?? void 0,
      live: question.given !== null,
      choose
    }
  ), hints.map((hint, index) => /* @__PURE__ */ k("div", { key: index, class: "golf-question-hint" }, /* @__PURE__ */ k("span", { class: "golf-words-label" }, "Hint ", index + 1), /* @__PURE__ */ k(Prose, { html: hint }))), reply && /* @__PURE__ */ k("div", { key: reply.choice, class: "golf-question-reply", "data-right": reply.right }, /* @__PURE__ */ k("b", null, written === "open" ? `Saved${reply.html ? ". A sample answer:" : ""}` : `${verdict}: ${reply.choice}`), /* @__PURE__ */ k(Prose, { html: reply.html })), !outcome && /* @__PURE__ */ k("div", { class: "golf-question-buttons" }, offered && /* @__PURE__ */ k(Button, { label: offered.label, onPress: () => choose(offered.move) }), offersHint && /* @__PURE__ */ k(Button, { label: "Hint", repeats: true, disabled: !question.more_hints, onPress: () => help("hint") }), question.offers_answer && written !== "open" && /* @__PURE__ */ k(Button, { label: "Show answer", onPress: () => help("answer") })));
}
function Words({ study: { at, page, contents, title }, bare, go, children, ...actions }) {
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
  const heading = page.heading || bare && at === 0 && title;
  const context = [contents[at]?.depth ? "Side line" : null, page.hole].filter(Boolean).join(" · ");
  return /* @__PURE__ */ k("div", { class: bare ? "golf-words golf-cloth" : "golf-words" }, /* @__PURE__ */ k("article", { ref: scroller, class: "golf-words-sheet tex2jax_ignore mathjax_ignore", tabIndex: 0, "data-scrolls": true }, context && /* @__PURE__ */ k("span", { class: "golf-words-label" }, context), heading && /* @__PURE__ */ k("h3", { class: "golf-words-heading" }, heading), page.played.length > 0 && /* @__PURE__ */ k("ul", { class: "golf-words-played" }, page.played.map((line, index) => /* @__PURE__ */ k("li", { key: index }, /* @__PURE__ */ k(Sentence, { line })))), /* @__PURE__ */ k(Prose, { html: page.html }), question && /* @__PURE__ */ k(Question2, { key: at, question, offered: withButton(page.choices), ...actions }), children, resume !== null && /* @__PURE__ */ k(Button, { label: "Back to the main line", onPress: () => go(resume) }), page.counted.map((line, index) => /* @__PURE__ */ k("p", { key: index, class: "golf-words-counted" }, /* @__PURE__ */ k(Sentence, { line })))));
}

// src/lesson/Lesson.tsx
var TURNS = { n: 1, ".": 1, pagedown: 1, b: -1, ",": -1, pageup: -1 };
var ARROW_TURNS = { arrowright: 1, arrowleft: -1 };
function spoken({ heading, played, html, question, status }) {
  const plain = (markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent;
  const verdict = question?.written === "open" ? "Saved." : question?.reply?.right ? "Right." : "Not that.";
  const news = [question?.reply && `${verdict} ${question.reply.html}`];
  if (question && (question.reply || question.hints.length)) return plain([...news, question.hints.at(-1)].join(" "));
  return [heading, ...played.map(spokenLine), plain(html + (question?.html ?? "")), spokenLine(status)].join(" ");
}
function useLesson(root, view, send, tools, onward, { follows, covered, words, buttons } = {}) {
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
  function press2(key) {
    const seat = board?.turn ?? 0;
    const place = placeForKey(key, setting(view, "key_layout"), seat);
    const choice = question?.options[Number(key) - 1]?.text ?? page.choices.find((each) => each.place === place)?.move;
    const picking = open && page.choices.some((each) => each.place.startsWith("slot"));
    const by = TURNS[key] ?? (picking ? void 0 : ARROW_TURNS[key]);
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
    if (!panel) return press2(key.toLowerCase());
    if (key === "Escape") setPanel(null);
    return key === "Escape";
  }
  const content = /* @__PURE__ */ k($, null, /* @__PURE__ */ k(
    "div",
    {
      class: "golf-lesson",
      inert: panel !== null || covered,
      "data-board": board !== void 0,
      "data-totals": page.totals
    },
    /* @__PURE__ */ k("div", { class: "golf-toolbar" }, /* @__PURE__ */ k(Icon, { name: "flag" }), /* @__PURE__ */ k("h2", { class: "golf-lesson-title", title: study.title }, study.title), /* @__PURE__ */ k(KeyboardNote, null), /* @__PURE__ */ k(Progress, { study }), !follows && /* @__PURE__ */ k(Button, { look: "tool", icon: "log", label: "Contents", onPress: () => setPanel("contents") }), study.printable && /* @__PURE__ */ k(Button, { look: "icon", icon: "print", label: "Print", onPress: () => setPanel("print") }), tools),
    board && /* @__PURE__ */ k(Board, { board, choices: page.choices, marks: page.marks, onChoose: ({ move }) => choose(move) }),
    /* @__PURE__ */ k(Words, { study, bare: !board, choose, help, go }, words),
    /* @__PURE__ */ k("div", { class: "golf-status" }, !follows && /* @__PURE__ */ k(Button, { label: "Back", repeats: true, disabled: at === 0, onPress: () => turn(-1) }), /* @__PURE__ */ k("p", { class: "golf-status-line" }, /* @__PURE__ */ k(Sentence, { line: page.status })), buttons, follows ? null : onward && at === last ? /* @__PURE__ */ k(Button, { look: open ? "plain" : "primary", label: onward.label, onPress: onward.press }) : /* @__PURE__ */ k(
      Button,
      {
        look: open || at === last ? "plain" : "primary",
        label: open && at < last ? "Skip" : "Next",
        repeats: true,
        disabled: at === last,
        onPress: () => turn(1)
      }
    ))
  ), panel === "contents" && /* @__PURE__ */ k(Contents, { study, go, close: () => setPanel(null) }), panel === "print" && /* @__PURE__ */ k(PrintChoices, { study, send, close: () => setPanel(null) }), panel === "keys" && /* @__PURE__ */ k(Keys, { layout: setting(view, "key_layout"), close: () => setPanel(null) }));
  return { content, onKey, announcement: spoken(page), busy: playback.busy };
}

// src/homework/Naming.tsx
function Naming({ student, sign }) {
  const field = _2(null);
  const fault = useFault("student");
  const press2 = (correct) => sign(field.current?.value ?? "", correct);
  return /* @__PURE__ */ k("div", { class: "golf-naming" }, /* @__PURE__ */ k("label", null, "Your name", /* @__PURE__ */ k(
    "input",
    {
      ...fault.marks,
      ref: field,
      class: "golf-field",
      autocomplete: "name",
      enterkeyhint: "go",
      onKeyDown: (event) => event.key === "Enter" && student === null && press2(false)
    }
  )), student !== null && /* @__PURE__ */ k(Button, { label: "Correct my name", onPress: () => press2(true) }), /* @__PURE__ */ k(Button, { look: "primary", label: student === null ? "Start" : "I am someone else", onPress: () => press2(false) }), fault.note);
}

// src/homework/Assignment.tsx
var KINDS = { lesson: "Lesson", puzzles: "Puzzles", deal: "Deal" };
var isDone = ({ done, steps }) => done >= steps;
function OpenPart({ root, session: { view, send }, keys, study }) {
  const leave = () => send({ type: "openpart", part: null });
  const back = /* @__PURE__ */ k(Button, { look: "icon", icon: "close", label: "Back to the assignment", onPress: leave });
  const shown = { study, settings: view.settings };
  const lesson = useLesson(root, shown, (step) => send({ type: "workon", step }), back, {
    label: "Done",
    press: leave
  });
  keys.current = lesson.onKey;
  return /* @__PURE__ */ k($, null, lesson.content, /* @__PURE__ */ k("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true" }, lesson.announcement));
}
function Parts({ parts, open }) {
  const next = open ? parts.findIndex((part) => !isDone(part)) : -1;
  return /* @__PURE__ */ k("ol", { class: "golf-parts" }, parts.map((part, at) => /* @__PURE__ */ k("li", { key: at }, /* @__PURE__ */ k(
    "button",
    {
      type: "button",
      class: "golf-part",
      "data-done": isDone(part),
      disabled: !open,
      "aria-current": at === next || void 0,
      onClick: singleClick(() => open?.(at))
    },
    /* @__PURE__ */ k("span", { class: "golf-part-number" }, isDone(part) ? /* @__PURE__ */ k(Icon, { name: "tick" }) : at + 1),
    /* @__PURE__ */ k("span", null, /* @__PURE__ */ k("b", null, part.title), " ", /* @__PURE__ */ k("small", null, KINDS[part.kind], " · ", part.about)),
    /* @__PURE__ */ k(Icon, { name: "forward" })
  ))));
}
function Overview({ session: { send }, page, keys }) {
  const { student, parts, file } = page;
  const [panel, setPanel] = s2(null);
  const expectFile = useSaving(file);
  const left = parts.filter((part) => !isDone(part)).length;
  const close = () => setPanel(null);
  d2(close, [student]);
  keys.current = (key) => {
    if (key === "Escape") close();
    return key === "Escape";
  };
  function handIn() {
    close();
    expectFile();
    send({ type: "handin" });
  }
  const sign = (name, correct) => send({ type: "sign", name, correct });
  const standing = left ? `${parts.length - left} of ${counted(parts.length, "part")} done.` : "All done. Now hand it in.";
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { class: "golf-assignment", inert: panel !== null }, /* @__PURE__ */ k("div", { class: "golf-toolbar" }, /* @__PURE__ */ k(Button, { look: "tool", icon: "back", label: "Home", onPress: () => send({ type: "go", to: "home" }) }), /* @__PURE__ */ k("h2", { class: "golf-assignment-title" }, page.title)), /* @__PURE__ */ k("div", { class: "golf-assignment-page golf-cloth" }, /* @__PURE__ */ k("div", { class: "golf-assignment-sheet tex2jax_ignore mathjax_ignore" }, /* @__PURE__ */ k(Prose, { html: page.html }), /* @__PURE__ */ k("p", { class: "golf-assignment-help" }, page.help), student === null ? /* @__PURE__ */ k(Naming, { student: null, sign }) : /* @__PURE__ */ k("p", { class: "golf-assignment-student" }, /* @__PURE__ */ k("bdi", null, student), /* @__PURE__ */ k(Button, { look: "link", label: "Not you?", onPress: () => setPanel("name") }))), /* @__PURE__ */ k(Parts, { parts, open: student === null ? void 0 : (part) => send({ type: "openpart", part }) })), student !== null && /* @__PURE__ */ k("div", { class: "golf-status" }, /* @__PURE__ */ k("p", { class: "golf-status-line", "aria-live": "polite" }, file ? `Downloaded ${file.name}. Send that file to your teacher.` : standing), /* @__PURE__ */ k(
    Button,
    {
      look: left ? "plain" : "primary",
      label: "Hand in",
      onPress: left ? () => setPanel("early") : handIn
    }
  ))), panel === "name" && /* @__PURE__ */ k(Dialog, { title: `This is the work of ${student}`, onClose: close }, /* @__PURE__ */ k("p", { class: "golf-dialog-text" }, "Each name keeps its own work on this computer."), /* @__PURE__ */ k(Naming, { student, sign })), panel === "early" && /* @__PURE__ */ k(
    Question,
    {
      title: "Hand in now?",
      text: `${counted(left, "part is", "parts are")} not done. You can go on afterwards, and hand in again.`,
      yes: "Hand in anyway",
      no: "Keep working",
      onYes: handIn,
      onNo: close
    }
  ));
}
function Assignment(props) {
  const { study } = props.page;
  return study ? /* @__PURE__ */ k(OpenPart, { key: study.title, ...props, study }) : /* @__PURE__ */ k(Overview, { ...props });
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
  return /* @__PURE__ */ k(
    "div",
    {
      class: "golf-list",
      role: "listbox",
      "aria-label": label,
      onKeyDown,
      onPointerLeave: ({ currentTarget }) => currentTarget.contains(focused(currentTarget)) || onPoint?.(null),
      onFocusOut: () => onPoint?.(null)
    },
    rows.map((row, at) => (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the list takes the keys
      /* @__PURE__ */ k(
        "div",
        {
          key: at,
          class: "golf-list-row",
          role: "option",
          "aria-selected": at === selected,
          tabIndex: at === (selected < 0 ? rows.length - 1 : selected) ? 0 : -1,
          onPointerEnter: () => onPoint?.(at),
          onFocus: () => {
            onPoint?.(at);
            if (selectsOnFocus) onSelect?.(at);
          },
          onClick: () => onSelect?.(at)
        },
        row
      )
    ))
  );
}

// src/ranking/Comparison.tsx
var SIDES = ["First move", "Second move"];
function Spread2({ bands, forecasts }) {
  const tallest = Math.max(...forecasts.flatMap((each) => each.spread));
  const every = Math.ceil(bands.length / 7);
  return /* @__PURE__ */ k("div", { class: "golf-outcomes", role: "img", "aria-label": "The spread of final scores after each move" }, bands.map((band, at) => /* @__PURE__ */ k("span", { key: band, "data-score": at % every === 0 ? points(band) : void 0 }, forecasts.map(({ spread }, side) => /* @__PURE__ */ k("i", { key: side, "data-side": side, style: { height: `${100 * (spread[at] ?? 0) / tallest}%` } })))));
}
function Comparison({ ranking: { rows, evidence }, row, choose }) {
  const [picked, pick2] = s2("");
  const other = rows.find((each) => each.place === picked) ?? rows.find((each) => each.move === row.against) ?? row;
  const both = [row, other];
  const forecasts = both.flatMap((each) => evidence.forecasts[rows.indexOf(each)] ?? []);
  const line = (label, value, more) => /* @__PURE__ */ k("tr", { key: label }, /* @__PURE__ */ k("th", { scope: "row" }, label), forecasts.map((forecast, side) => /* @__PURE__ */ k("td", { key: side }, /* @__PURE__ */ k("b", null, value(forecast)), " ", more && /* @__PURE__ */ k("small", null, more(forecast), " pair"))));
  return /* @__PURE__ */ k("div", { class: "golf-comparison" }, /* @__PURE__ */ k("table", null, /* @__PURE__ */ k("thead", null, /* @__PURE__ */ k("tr", null, /* @__PURE__ */ k("th", { scope: "col" }, "Expect"), both.map(({ place }, side) => /* @__PURE__ */ k("th", { key: side, scope: "col", "data-side": side }, /* @__PURE__ */ k(
    "select",
    {
      class: "golf-field",
      "aria-label": SIDES[side],
      value: place,
      onChange: ({ currentTarget: { value } }) => side ? pick2(value) : choose(value)
    },
    rows.map((each) => /* @__PURE__ */ k("option", { key: each.place, value: each.place }, each.short_name))
  ))))), /* @__PURE__ */ k("tbody", null, forecasts[0]?.columns.map(
    (_3, at) => line(
      `Column ${at + 1}`,
      ({ columns }) => columns[at]?.points,
      ({ columns }) => columns[at]?.pair
    )
  ), line("Final score", (each) => each.score), line(`${evidence.next_player}'s score`, (each) => each.next_score), line("Turns left", (each) => each.turns), line("Goes out", (each) => each.goes_out))), /* @__PURE__ */ k(Spread2, { bands: evidence.bands, forecasts }));
}

// src/ranking/Reason.tsx
function Reason({ row, coach: { wonder, lesson }, comparing, onCompare }) {
  const { principle, what_if } = row;
  return /* @__PURE__ */ k("div", { class: "golf-reason", "aria-live": "polite" }, /* @__PURE__ */ k("p", { class: "golf-reason-text" }, principle && /* @__PURE__ */ k("b", { class: "golf-principle", title: principle.rule }, principle.name), /* @__PURE__ */ k(Sentence, { line: row.reason })), what_if && /* @__PURE__ */ k("p", { class: "golf-what-if" }, what_if.text), /* @__PURE__ */ k("div", { class: "golf-reason-asks" }, onCompare && /* @__PURE__ */ k(Button, { label: comparing ? "All moves" : "Compare", onPress: onCompare }), wonder && onCompare && /* @__PURE__ */ k(
    Button,
    {
      look: what_if?.found ? "primary" : "plain",
      label: what_if?.found ? "Show me" : "What if?",
      disabled: what_if?.found === false,
      onPress: () => wonder(row.move, what_if !== null)
    }
  ), lesson && principle && /* @__PURE__ */ k(Button, { label: "Lesson", onPress: () => lesson(principle.key) })), !comparing && /* @__PURE__ */ k("div", { class: "golf-move-figures" }, row.figures.map(({ label, value }) => /* @__PURE__ */ k("span", { key: label }, label, " ", /* @__PURE__ */ k("b", null, value)))));
}

// src/ranking/Ranking.tsx
function Moves({ ranking, selection, still }) {
  const { rows, own_level } = ranking;
  const { row } = selection;
  const place = (at) => rows[at]?.place ?? "";
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { class: "golf-ranking-head", "aria-hidden": "true" }, /* @__PURE__ */ k("span", { class: "golf-ranking-method" }, capital(ranking.method)), /* @__PURE__ */ k("span", null, own_level ? "Expert" : "Loss"), own_level && /* @__PURE__ */ k("span", null, capital(own_level))), ranking.note && /* @__PURE__ */ k("p", { class: "golf-ranking-note" }, ranking.note), /* @__PURE__ */ k(
    ListBox,
    {
      label: "Moves, best first",
      selected: row ? rows.indexOf(row) : 0,
      onPoint: (at) => still || selection.point(at === null ? null : place(at)),
      onSelect: (at) => selection.choose(place(at)),
      selectsOnFocus: true,
      rows: rows.map((each) => /* @__PURE__ */ k("span", { key: each.move, class: "golf-ranked", "data-ranked": each.move, "data-tone": each.grade }, /* @__PURE__ */ k("span", { class: "golf-ranked-name" }, /* @__PURE__ */ k(Sentence, { line: each.name })), /* @__PURE__ */ k("span", { class: "golf-ranked-bar", style: { "--golf-bar": each.bar } }, each.verdict, each.played && /* @__PURE__ */ k("b", { class: "golf-ranked-played" }, "played")), /* @__PURE__ */ k("b", { class: "golf-ranked-loss" }, each.loss), each.own !== null && /* @__PURE__ */ k("span", { class: "golf-ranked-own" }, /* @__PURE__ */ k("span", { class: "golf-unseen" }, own_level, " "), each.own)))
    }
  ));
}
function Ranking({ coach = {}, ...props }) {
  const { ranking, selection } = props;
  const { row, choose } = selection;
  const [wanted, setWanted] = s2(false);
  const canCompare = ranking.rows.length > 1;
  const comparing = wanted && canCompare;
  return /* @__PURE__ */ k("div", { class: "golf-ranking", "data-own": ranking.own_level !== null }, row && comparing ? /* @__PURE__ */ k(Comparison, { ranking, row, choose }) : /* @__PURE__ */ k(Moves, { ...props }), row && /* @__PURE__ */ k(
    Reason,
    {
      row,
      coach,
      comparing,
      onCompare: canCompare ? () => setWanted(!wanted) : void 0
    }
  ));
}

// src/shell/Options.tsx
function Options({ label, value, options, onChange }) {
  const [group] = s2(() => `golf-${Math.random()}`);
  return /* @__PURE__ */ k("div", { class: "golf-options", role: "radiogroup", "aria-label": label }, /* @__PURE__ */ k("span", { class: "golf-options-label" }, label), /* @__PURE__ */ k("div", { class: "golf-options-row" }, options.map((option) => /* @__PURE__ */ k("label", { key: option.label, class: "golf-option" }, /* @__PURE__ */ k("input", { type: "radio", name: group, checked: option.value === value, onChange: () => onChange(option.value) }), /* @__PURE__ */ k("span", null, option.label)))));
}

// src/table/MoveLog.tsx
function MoveLog({ session: { view, shown, study, send, close } }) {
  const entries = shown?.match.log.slice(0, shown.step.logged) ?? [];
  const selected = entries.findIndex((entry) => entry.index === study.inspector?.index);
  const list2 = _2(null);
  const following = _2(true);
  d2(() => {
    const scroller = list2.current;
    const row = scroller?.querySelector("[aria-selected=true]");
    if (scroller && row) scroller.scrollTop = row.offsetTop - (scroller.clientHeight - row.offsetHeight) / 2;
    else if (scroller && following.current) scroller.scrollTop = scroller.scrollHeight;
  }, [entries.length, selected]);
  function inspect(at) {
    const entry = entries[at];
    if (entry && view.room.role === "host") send({ type: "recall", index: entry.index });
    close();
  }
  return /* @__PURE__ */ k("div", { class: "golf-log" }, /* @__PURE__ */ k("h2", { class: "golf-log-title" }, "Moves"), /* @__PURE__ */ k(
    "div",
    {
      ref: list2,
      class: "golf-log-list",
      "data-scrolls": true,
      onScroll: ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 60;
      }
    },
    entries.length === 0 ? /* @__PURE__ */ k("p", { class: "golf-inspector-note" }, "No moves yet.") : /* @__PURE__ */ k(
      ListBox,
      {
        label: "Moves this hole",
        selected,
        onSelect: inspect,
        rows: entries.map(({ index, seat, line }, at) => /* @__PURE__ */ k("span", { key: index, class: "golf-log-entry", "data-new-turn": seat !== entries[at - 1]?.seat }, /* @__PURE__ */ k(Sentence, { line })))
      }
    )
  ));
}

// src/shell/CopyLink.tsx
function CopyLink({ kind, text }) {
  const link = T2(HostContext).linkTo?.(kind, text);
  return link ? /* @__PURE__ */ k(Copyable, { link, label: `Link to this ${kind}` }) : null;
}
function Copyable({ link, label }) {
  const [last, setLast] = s2(null);
  async function copy(link2) {
    try {
      await navigator.clipboard.writeText(link2);
      setLast({ link: link2, copied: true });
    } catch {
      setLast({ link: link2, copied: false });
    }
  }
  return /* @__PURE__ */ k("div", { class: "golf-copy-link" }, /* @__PURE__ */ k(Button, { label: last?.link === link && last.copied ? "Link copied" : "Copy link", onPress: () => copy(link) }), /* @__PURE__ */ k(
    "input",
    {
      class: "golf-field",
      "aria-label": label,
      readOnly: true,
      value: link,
      onFocus: ({ currentTarget }) => currentTarget.select()
    }
  ));
}

// src/inspector/CopyPosition.tsx
function CopyPosition({ text, disabled }) {
  const [last, setLast] = s2(null);
  const shown = last?.text === text ? last : null;
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      setLast({ text, copied: false });
    }
  }
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Button, { look: "icon", icon: "copy", label: "Copy position", disabled, onPress: copy }), shown && /* @__PURE__ */ k("div", { class: "golf-copied" }, /* @__PURE__ */ k("b", { role: "status" }, shown.copied ? "Copied." : "Select the text to copy it."), /* @__PURE__ */ k(Button, { look: "icon", icon: "close", label: "Hide the text", onPress: () => setLast(null) }), /* @__PURE__ */ k(
    "textarea",
    {
      readOnly: true,
      "aria-label": "The position as text",
      rows: text.trim().split("\n").length + 1,
      value: text,
      onFocus: ({ currentTarget }) => currentTarget.select()
    }
  ), /* @__PURE__ */ k(CopyLink, { kind: "position", text })));
}

// src/inspector/Odds.tsx
function Counts({ title, counts }) {
  const total = counts.reduce((sum2, [, count]) => sum2 + count, 0);
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("p", { class: "golf-counts-title" }, /* @__PURE__ */ k("b", null, total), " ", title), /* @__PURE__ */ k("ul", { class: "golf-counts" }, counts.map(([rank, count, copies]) => /* @__PURE__ */ k("li", { key: rank, class: "golf-count", "data-gone": count === 0 }, /* @__PURE__ */ k("b", { class: "golf-count-rank" }, rank), /* @__PURE__ */ k("span", { class: "golf-count-pips", "aria-hidden": "true" }, Array.from({ length: copies }, (_3, at) => /* @__PURE__ */ k("i", { key: at, "data-left": at < count }))), /* @__PURE__ */ k("span", null, count, " left")))));
}
function Unseen({ ranks }) {
  const reshuffled = ranks.some((each) => each.stock !== null);
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(
    Counts,
    {
      title: reshuffled ? "never seen, all face down" : "unseen, face down or in the stock",
      counts: ranks.map((each) => [each.rank, each.unseen, each.copies])
    }
  ), reshuffled && /* @__PURE__ */ k(
    Counts,
    {
      title: "in the reshuffled stock",
      counts: ranks.map((each) => [each.rank, each.stock ?? 0, each.copies])
    }
  ));
}
function NextCards({ inspector, onPoint }) {
  const cards = inspector.next_cards;
  const [selected, select] = s2(0);
  if (cards.length === 0) return /* @__PURE__ */ k("p", { class: "golf-inspector-note" }, "This map is for a player with no card in hand.");
  return /* @__PURE__ */ k("div", { class: "golf-next" }, /* @__PURE__ */ k("div", { class: "golf-next-row golf-next-head", "aria-hidden": "true" }, /* @__PURE__ */ k("span", null, "Draw"), /* @__PURE__ */ k("span", null, "Chance"), /* @__PURE__ */ k("span", null, "Best reply"), /* @__PURE__ */ k("span", null, inspector.next_value)), /* @__PURE__ */ k(
    ListBox,
    {
      label: `Each rank, its chance, the best reply and the ${inspector.next_value.toLowerCase()}`,
      selected: Math.min(selected, cards.length - 1),
      onPoint: (at) => {
        if (at !== null) select(at);
        onPoint(at === null ? null : cards[at]?.place ?? null);
      },
      rows: cards.map((card) => /* @__PURE__ */ k("span", { key: card.rank, class: "golf-next-row" }, /* @__PURE__ */ k("b", null, card.rank), /* @__PURE__ */ k("span", null, card.chance), /* @__PURE__ */ k("span", null, /* @__PURE__ */ k(Sentence, { line: card.reply })), /* @__PURE__ */ k("b", { class: "golf-next-value", style: { "--golf-bar": card.bar } }, card.value)))
    }
  ));
}

// src/inspector/Inspector.tsx
var PAGES = ["Scores", "Next card", "Unseen", "Log"].map((label) => ({ label, value: label }));
function Page({ session, inspector, page }) {
  const { study } = session;
  if (page === "Log") return /* @__PURE__ */ k(MoveLog, { session });
  if (study.behind) return /* @__PURE__ */ k("p", { class: "golf-inspector-note" }, "The scores come when the cards are still.");
  if (page === "Unseen") return /* @__PURE__ */ k(Unseen, { ranks: inspector.ranks });
  if (!inspector.ranking) return /* @__PURE__ */ k("p", { class: "golf-inspector-note" }, "The hole is over, so there are no moves.");
  if (page === "Next card") return /* @__PURE__ */ k(NextCards, { inspector, onPoint: study.pointAt });
  const { send, decision } = session;
  const coach = {
    wonder: inspector.subject === "what_if" ? void 0 : (move, show) => send({ type: "wonder", decision, move, show }),
    lesson: (principle) => send({ type: "takeup", principle, what: "lesson", seat: null })
  };
  return /* @__PURE__ */ k(Ranking, { ranking: inspector.ranking, selection: study.selection, coach });
}
function Controls({ session: { study }, inspector }) {
  const { progress, editor, subject } = inspector;
  return /* @__PURE__ */ k("div", { class: "golf-inspector-controls" }, progress && /* @__PURE__ */ k("progress", { "aria-label": "Play-outs", value: progress.done, max: progress.total }), /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "back",
      label: "Previous move",
      repeats: true,
      disabled: !inspector.can_step_back,
      onPress: () => study.press("back")
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "forward",
      label: "Next move",
      repeats: true,
      disabled: subject !== "past",
      onPress: () => study.press("forward")
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      label: progress ? "Stop" : "Look deeper",
      disabled: !progress && (study.behind || !inspector.can_deepen),
      onPress: () => study.press(progress ? "stop" : "deepen")
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "edit",
      label: "Edit cards",
      disabled: study.behind,
      onPress: () => study.press(editor ? "stop_editing" : "edit")
    }
  ), /* @__PURE__ */ k(CopyPosition, { text: inspector.text, disabled: study.behind }));
}
function Inspector({ session, inspector }) {
  const [page, setPage] = s2("Scores");
  return /* @__PURE__ */ k("div", { class: "golf-inspector", "data-subject": inspector.subject }, /* @__PURE__ */ k(Options, { label: "Inspector", value: page, options: PAGES, onChange: setPage }), /* @__PURE__ */ k("div", { class: "golf-inspector-page", tabIndex: 0, "data-scrolls": true }, /* @__PURE__ */ k(Page, { session, inspector, page })), /* @__PURE__ */ k(Controls, { session, inspector }));
}
function Side({ session }) {
  const { inspector, hint, selection } = session.study;
  return /* @__PURE__ */ k("div", { class: "golf-side", "data-study": Boolean(inspector || hint?.ranking) }, inspector ? /* @__PURE__ */ k(Inspector, { session, inspector }) : hint?.ranking ? /* @__PURE__ */ k("div", { class: "golf-inspector-page", "data-scrolls": true }, /* @__PURE__ */ k(Ranking, { ranking: hint.ranking, selection })) : /* @__PURE__ */ k(MoveLog, { session }));
}

// src/table/StatusBar.tsx
function GoOn({ session: { view, shown, prompt, command, open, send } }) {
  if (prompt?.can_go_on) {
    return /* @__PURE__ */ k(Button, { look: "primary", label: prompt.fault ? "Try again" : "Next hole", onPress: () => command("go_on") });
  }
  const { playing } = view.homework;
  if (playing !== null && prompt && shown?.match.winners.length) {
    const back = () => send({ type: "assigned", name: playing, parts: true });
    return /* @__PURE__ */ k(Button, { look: "primary", label: "Back to the assignment", onPress: back });
  }
  return prompt && shown?.match.winners.length && view.room.role === "host" ? /* @__PURE__ */ k(Button, { look: "primary", label: "New match", onPress: () => open(view.real ? "real" : "form") }) : null;
}
function StatusBar({ session }) {
  const { shown, prompt } = session;
  const line = prompt?.status ?? shown?.step.line;
  const offered = withButton(prompt?.choices);
  return /* @__PURE__ */ k("div", { class: "golf-status" }, /* @__PURE__ */ k("p", { class: "golf-status-line" }, line && /* @__PURE__ */ k(Sentence, { line })), offered && /* @__PURE__ */ k(Button, { look: "primary", label: offered.label, onPress: () => session.choose(offered) }), prompt?.can_put_back && /* @__PURE__ */ k(Button, { label: "Put it back", onPress: () => session.command("undo") }), /* @__PURE__ */ k(GoOn, { session }), prompt?.fault && /* @__PURE__ */ k("pre", { class: "golf-status-fault", role: "alert" }, prompt.fault));
}

// src/inspector/Rail.tsx
function Hint({ study, hint }) {
  return /* @__PURE__ */ k("div", { class: "golf-hint", "data-step": hint.step }, /* @__PURE__ */ k(Button, { look: "icon", icon: "back", label: "Less of the hint", repeats: true, onPress: () => study.consult("less") }), /* @__PURE__ */ k("p", { class: "golf-hint-line" }, /* @__PURE__ */ k("b", { class: "golf-rail-tag" }, "Hint ", hint.step, " of ", hint.steps), " ", /* @__PURE__ */ k(Sentence, { line: hint.line })), /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "forward",
      label: "More of the hint",
      disabled: hint.step === hint.steps,
      onPress: () => study.consult("more")
    }
  ));
}
function Tutor({ study, warning }) {
  const bar = _2(null);
  d2(() => {
    const root = bar.current?.closest(".golf-widget");
    if (root?.contains(focused(root))) bar.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [warning.mark.place]);
  return /* @__PURE__ */ k("div", { ref: bar, class: "golf-status golf-tutor", "data-tone": warning.mark.tone }, /* @__PURE__ */ k("p", { class: "golf-status-line" }, /* @__PURE__ */ k("b", { class: "golf-rail-tag" }, "Tutor"), " ", /* @__PURE__ */ k(Sentence, { line: warning.line })), /* @__PURE__ */ k(Button, { look: "primary", label: "Think again", onPress: () => study.consult("think_again") }), /* @__PURE__ */ k(Button, { label: "Show a hint", onPress: () => study.consult("more") }), /* @__PURE__ */ k(Button, { label: "Play it anyway", onPress: () => study.consult("play_anyway") }));
}
function Rail({ session }) {
  const { study } = session;
  const { inspector, hint, warning } = study;
  const rail = _2(null);
  d2(() => {
    const root = rail.current?.closest(".golf-widget");
    if ((hint || warning) && root?.contains(focused(root))) rail.current?.scrollIntoView({ block: "nearest" });
  }, [hint?.step, warning?.mark.place]);
  return /* @__PURE__ */ k("div", { ref: rail, class: "golf-rail" }, warning ? /* @__PURE__ */ k(Tutor, { study, warning }) : inspector?.status ? /* @__PURE__ */ k("div", { class: "golf-status" }, /* @__PURE__ */ k("p", { class: "golf-status-line" }, inspector.subject === "past" && !inspector.editor && /* @__PURE__ */ k("b", { class: "golf-rail-tag" }, "Move ", (inspector.index ?? 0) + 1), " ", inspector.subject === "what_if" && /* @__PURE__ */ k("b", { class: "golf-rail-tag" }, "What if"), " ", /* @__PURE__ */ k(Sentence, { line: inspector.status })), inspector.subject === "draft" && inspector.ranking && /* @__PURE__ */ k(
    Button,
    {
      label: "Play from here",
      onPress: () => session.leave("Play from here", () => study.press("play_on"))
    }
  ), inspector.subject === "what_if" && /* @__PURE__ */ k(Button, { look: "primary", label: "As it was", onPress: () => study.press("as_it_was") }), inspector.board && session.shown && inspector.subject !== "what_if" && /* @__PURE__ */ k(Button, { look: "primary", label: "Back to the game", onPress: () => study.press("live") }), !inspector.board && /* @__PURE__ */ k(Button, { look: "primary", label: "Done", onPress: () => study.press("stop_editing") })) : /* @__PURE__ */ k(StatusBar, { session }), hint && !warning && /* @__PURE__ */ k(Hint, { study, hint }));
}

// src/ranking/useSelection.ts
function useSelection(ranking, position) {
  const [last, setLast] = s2({ position });
  const rows = ranking?.rows ?? [];
  const find = (place) => rows.find((row2) => last.position === position && row2.place === place);
  const row = find(last.pointed) ?? find(last.chosen) ?? rows.find((each) => each.played) ?? rows[0];
  const forecast = row && ranking?.evidence.forecasts[rows.indexOf(row)];
  const change = (to) => setLast((old) => ({ ...old.position === position && old, position, ...to }));
  return {
    row,
    overlay: {
      preview: find(last.pointed),
      lit: row?.lit,
      forecast: ranking && forecast ? { seat: ranking.evidence.seat, columns: forecast.columns } : void 0
    },
    point: (pointed) => change({ pointed }),
    choose: (chosen) => change({ chosen })
  };
}

// src/inspector/study.ts
function useStudy(root, session) {
  const { view, shown, prompt, playback, decision, send } = session;
  const { inspector } = view.study;
  const away = Boolean(inspector?.board);
  const behind = !prompt && !away;
  const { hint, warning } = behind || away ? { hint: null, warning: null } : view.study;
  const ranking = behind ? null : inspector?.ranking ?? hint?.ranking;
  const selection = useSelection(ranking, inspector?.text ?? decision);
  const [picking, setPicking] = s2("");
  const [pointed, pointAt] = s2(null);
  d2(() => pointAt(null), [inspector?.text]);
  d2(() => {
    if (!away) return;
    playback.track(() => []);
    return playback.freeze();
  }, [away]);
  d2(() => {
    const point = ({ target }) => {
      const place = target.closest(".golf-board [data-place]")?.dataset.place;
      if (place && ranking?.rows.some((row) => row.place === place)) selection.choose(place);
    };
    const element = root.current;
    for (const type of ["pointerover", "focusin"]) element?.addEventListener(type, point);
    return () => {
      for (const type of ["pointerover", "focusin"]) element?.removeEventListener(type, point);
    };
  }, [ranking]);
  const marks = ranking?.marks ?? hint?.marks ?? [];
  const overlay = {
    marks: warning ? [warning.mark, ...marks] : hint && !hint.ranking ? [...hint.marks, ...marks] : marks,
    preview: pointed ? { place: pointed, card: null } : selection.overlay.preview,
    lit: [inspector?.lit, hint?.lit, selection.overlay.lit].find((places) => places?.length),
    forecast: selection.overlay.forecast,
    choices: inspector?.editor?.places ?? (away ? [] : prompt?.choices),
    onChoose(choice) {
      if (!inspector?.editor) return session.choose(choice);
      setPicking(choice.place);
      session.open("picker");
    }
  };
  const press2 = (name) => send({ type: "inspect", name });
  const next = shown?.match.watching && behind ? shown.match.log[shown.step.logged] : void 0;
  return {
    inspector,
    hint,
    warning,
    behind,
    board: inspector?.board ?? shown?.step.board,
    overlay,
    line: warning?.line ?? inspector?.status ?? hint?.line,
    selection,
    picking,
    pointAt,
    toggle() {
      if (inspector) press2("close");
      else send(next ? { type: "recall", index: next.index } : { type: "inspect", name: "open" });
    },
    press: (name) => next && name === "back" ? send({ type: "recall", index: next.index }) : press2(name),
    consult: (name) => send({ type: "consult", decision, name })
  };
}
function studyKey({ study, shown, prompt }, key) {
  const { inspector, hint, warning } = study;
  if (key === "i" && shown) study.toggle();
  else if (key === "h") {
    if (prompt?.choices.length) study.consult("more");
  } else if (key === "b") {
    if (hint) study.consult("less");
  } else if (key === "," || key === ".") study.press(key === "," ? "back" : "forward");
  else if (key !== "escape") return false;
  else if (warning) study.consult("think_again");
  else if (inspector?.editor) study.press("stop_editing");
  else if (inspector) study.press(inspector.subject === "what_if" ? "as_it_was" : inspector.board ? "live" : "close");
  else return false;
  return true;
}

// src/intermission/page.ts
var COVERED = "data-golf-intermission";
var COVER_CHANGED = "golf-intermission";
function pageIsCovered() {
  return document.documentElement.hasAttribute(COVERED);
}
function setPageCovered(covered) {
  document.documentElement.toggleAttribute(COVERED, covered);
  window.dispatchEvent(new Event(COVER_CHANGED));
}
function holdTitle(title) {
  let own = document.title;
  const insist = () => {
    if (document.title === title) return;
    own = document.title;
    document.title = title;
  };
  const observer = new MutationObserver(insist);
  observer.observe(document.head, { childList: true, characterData: true, subtree: true });
  insist();
  return () => {
    observer.disconnect();
    if (document.title === title) document.title = own;
  };
}

// src/intermission/screens/parts.tsx
var list = (text) => text.split("|");
var times = (count) => Array.from({ length: count }, (_3, at) => at);
var scatter = (seed) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
var figure = (value) => Math.round(value).toLocaleString("en");
var MONTHS = list("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec");
var COLOURS = list("#2563b8|#0f766e|#a8480f|#6d46b5|#b02a5b|#4d6b1f");
function Strip({ look, items, chosen }) {
  return /* @__PURE__ */ k("div", { class: `golf-screen-${look}` }, list(items).map((item, at) => /* @__PURE__ */ k("span", { key: at, "data-chosen": at === chosen }, item)));
}
var TOOLS = [
  "M3 2h8l3 3v9H3zM5 2v4h5V2M5 14v-4h7v4",
  "M6 3L3 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7",
  "M4 6V2h8v4M4 12H2V6h12v6h-2M4 10h8v4H4z",
  "M2 3h12M2 6.3h8M2 9.7h12M2 13h8",
  "M2 3h12M4 6.3h8M2 9.7h12M4 13h8",
  "M2 2h12v12H2zM2 6h12M2 10h12M7 2v12",
  "M2 3h12L9.5 8.5V14l-3-2V8.5z",
  "M2 14h12M4 12V8m4 4V3m4 9V6",
  "M11 7a4 4 0 1 0-8 0 4 4 0 0 0 8 0m-1 3l4 4"
];
function Tools({ from = 0, to = TOOLS.length }) {
  return /* @__PURE__ */ k($, null, TOOLS.slice(from, to).map((path) => /* @__PURE__ */ k("svg", { key: path, class: "golf-screen-tool", viewBox: "0 0 16 16", "aria-hidden": "true" }, /* @__PURE__ */ k("path", { d: path }))));
}
function TitleBar({ name, search = "Search" }) {
  return /* @__PURE__ */ k("div", { class: "golf-screen-title" }, /* @__PURE__ */ k("b", null, name), /* @__PURE__ */ k("span", { class: "golf-screen-search" }, search), /* @__PURE__ */ k("span", { class: "golf-screen-window" }, "— ☐ ✕"));
}
function Ribbon({ menus, children }) {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Strip, { look: "tabs", items: menus, chosen: 1 }), /* @__PURE__ */ k("div", { class: "golf-screen-ribbon" }, /* @__PURE__ */ k(Tools, { to: 3 }), children, /* @__PURE__ */ k(Tools, { from: 3 })));
}
function TextTools({ styles }) {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Strip, { look: "boxes", items: styles }), /* @__PURE__ */ k("b", null, "B"), /* @__PURE__ */ k("i", null, "I"), /* @__PURE__ */ k("u", null, "U"));
}
function Badge({ team }) {
  return /* @__PURE__ */ k("span", { class: "golf-screen-badge", style: { background: COLOURS[team.length % COLOURS.length] } }, team.slice(0, 2).toUpperCase());
}
function Chart2({ kind }) {
  const height = (at, series) => 30 + at * (3.8 - series) + scatter(at + series * 40) * 20 - series * 9;
  const line = (series) => MONTHS.map((_3, at) => `${at * 10 + 5} ${100 - height(at, series)}`).join(" ");
  const bars = (series) => MONTHS.map((_3, at) => `M${at * 10 + 5 - series * 3.4} 100v${-height(at, series)}h3.2V100z`).join("");
  return /* @__PURE__ */ k("div", { class: "golf-screen-chart" }, /* @__PURE__ */ k(Strip, { look: "scale", items: "800|600|400|200|0" }), /* @__PURE__ */ k("svg", { viewBox: "0 0 120 100", preserveAspectRatio: "none", "aria-hidden": "true" }, /* @__PURE__ */ k("path", { d: "M0 0h120M0 25h120M0 50h120M0 75h120M0 100h120", stroke: "#dde1e6" }), kind === "lines" && /* @__PURE__ */ k("path", { d: `M5 100L${line(0)}V100z`, fill: "#2563b822" }), ["#2f6fc4", "#f0a040"].map(
    (colour, series) => kind === "bars" ? /* @__PURE__ */ k("path", { key: colour, d: bars(series), fill: colour }) : /* @__PURE__ */ k("path", { key: colour, d: `M${line(series)}`, fill: "none", stroke: colour, "stroke-width": "2.5" })
  )), /* @__PURE__ */ k(Strip, { look: "months", items: MONTHS.join("|") }));
}

// src/intermission/screens/Curtain.tsx
function Curtain() {
  return /* @__PURE__ */ k("div", { class: "golf-curtain" }, /* @__PURE__ */ k("div", { class: "golf-curtain-drape" }), /* @__PURE__ */ k("div", { class: "golf-curtain-drape" }), /* @__PURE__ */ k("div", { class: "golf-curtain-swags" }, times(5).map((at) => /* @__PURE__ */ k("i", { key: at }))), /* @__PURE__ */ k("div", { class: "golf-curtain-sign" }, /* @__PURE__ */ k("b", null, "Intermission"), "The performance will resume shortly"));
}

// src/intermission/screens/Dashboard.tsx
var MEASURES = [
  "Orders shipped|48,210|▲ 6.2%",
  "On-time delivery|96.4%|▲ 0.8%",
  "Cost per order|7.82|▼ 2.1%",
  "Open tickets|312|▼ 11.5%"
];
var CHANNELS = { Direct: 42, Partners: 27, Online: 19, Other: 12 };
function Ring() {
  const shares = Object.entries(CHANNELS);
  const before = (at) => shares.slice(0, at).reduce((total, [, share]) => total + share, 0);
  const slices = shares.map(([, share], at) => `${COLOURS[at]} 0 ${before(at) + share}%`);
  return /* @__PURE__ */ k("div", { class: "golf-dash-ring" }, /* @__PURE__ */ k("i", { style: { background: `conic-gradient(${slices})` } }), /* @__PURE__ */ k("div", null, shares.map(([name, share], at) => /* @__PURE__ */ k("div", { key: name }, /* @__PURE__ */ k("span", { style: { color: COLOURS[at] } }, "●"), " ", name, " ", share, "%"))));
}
function Dashboard() {
  return /* @__PURE__ */ k("div", { class: "golf-screen-body" }, /* @__PURE__ */ k(
    Strip,
    {
      look: "side",
      items: "Analytics|Overview|Orders|Fulfilment|Inventory|Suppliers|Customers|Forecasts|Reports|Alerts|Settings",
      chosen: 1
    }
  ), /* @__PURE__ */ k("div", { class: "golf-dash" }, /* @__PURE__ */ k("div", { class: "golf-dash-head" }, /* @__PURE__ */ k("b", { class: "golf-screen-heading" }, "Operations overview"), /* @__PURE__ */ k(Strip, { look: "boxes", items: "All regions ▾|Last 12 months ▾|Export" }), /* @__PURE__ */ k(Badge, { team: "Operations" })), MEASURES.map(list).map(([name, value, change], number) => /* @__PURE__ */ k("div", { key: name, class: "golf-dash-measure" }, name, /* @__PURE__ */ k("b", null, value), /* @__PURE__ */ k("small", null, change, " on last quarter"), /* @__PURE__ */ k("svg", { viewBox: "0 0 60 24", "aria-hidden": "true" }, /* @__PURE__ */ k(
    "path",
    {
      d: `M${times(13).map((at) => `${at * 5} ${(number > 1 ? at : 13 - at) + scatter(at + number * 20) * 9}`)}`
    }
  )))), /* @__PURE__ */ k("div", { "data-span": "3" }, /* @__PURE__ */ k("b", null, "Volume, this year and last"), /* @__PURE__ */ k(Chart2, { kind: "lines" })), /* @__PURE__ */ k("div", null, /* @__PURE__ */ k("b", null, "Orders by channel"), /* @__PURE__ */ k(Ring, null)), /* @__PURE__ */ k("div", { "data-span": "2" }, /* @__PURE__ */ k("b", null, "Throughput by month"), /* @__PURE__ */ k(Chart2, { kind: "bars" })), /* @__PURE__ */ k("div", { "data-span": "2" }, /* @__PURE__ */ k("b", null, "Regions against target"), list("North|Central|South|East|West|Export").map((region, at) => /* @__PURE__ */ k("div", { key: region, class: "golf-dash-region" }, /* @__PURE__ */ k("span", null, region), /* @__PURE__ */ k("i", { style: { "--golf-done": `${94 - at * 7}%` } }), /* @__PURE__ */ k("span", null, figure(11840 - at * 1523)), /* @__PURE__ */ k("span", null, 94 - at * 7, "%"))))));
}

// src/intermission/screens/Editor.tsx
var SOURCE = `"""Match supplier invoices to purchase orders."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from ledger.models import Invoice, Order

TOLERANCE = Decimal("0.02")
BATCH_SIZE = 500


@dataclass(frozen=True)
class Mismatch:
    invoice: Invoice
    reason: str


def reconcile(invoices: list[Invoice], orders: list[Order]) -> list[Mismatch]:
    by_supplier = defaultdict(dict)
    for order in orders:
        by_supplier[order.supplier][order.reference] = order

    mismatches = []
    for invoice in sorted(invoices, key=lambda each: each.received):
        # Credit notes are matched in a later pass.
        if invoice.total < 0:
            continue
        order = by_supplier[invoice.supplier].get(invoice.reference)
        if order is None:
            mismatches.append(Mismatch(invoice, "no purchase order"))
        elif abs(invoice.total - order.total) > order.total * TOLERANCE:
            mismatches.append(Mismatch(invoice, "outside tolerance"))
    return mismatches


def batches(invoices: list[Invoice]):
    for start in range(0, len(invoices), BATCH_SIZE):
        yield invoices[start : start + BATCH_SIZE]`.split("\n");
var TOKEN = /("+[^"]*"+)|(#.*)|\b(from|import|class|def|for|in|if|elif|is|return|yield|continue|lambda)\b|(@?\b[a-z_]+(?=\())|\b([A-Z]\w+)|\b(\d+)|\w+|\s+|./g;
var FILES = "EXPLORER|▾ ledger|    __init__.py|    accounts.py|    currency.py|    export.py|    models.py|    reconcile.py|    settings.py|▸ migrations|▾ tests|    test_accounts.py|    test_export.py|    test_reconcile.py|Makefile|pyproject.toml|README.md";
function Source() {
  return /* @__PURE__ */ k($, null, SOURCE.map((line, number) => /* @__PURE__ */ k("div", { key: number, "data-line": number + 1 }, [...line.matchAll(TOKEN)].map(([text, ...kinds], at) => /* @__PURE__ */ k("span", { key: at, "data-token": kinds.findIndex(Boolean) }, text)))));
}
function Editor() {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Strip, { look: "tabs", items: "File|Edit|Selection|View|Go|Run|Terminal|Help" }), /* @__PURE__ */ k("div", { class: "golf-screen-body" }, /* @__PURE__ */ k("div", { class: "golf-editor-tools" }, /* @__PURE__ */ k(Tools, { from: 5 })), /* @__PURE__ */ k(Strip, { look: "side", items: FILES, chosen: 7 }), /* @__PURE__ */ k("div", { class: "golf-editor" }, /* @__PURE__ */ k(Strip, { look: "tabs", items: "models.py|reconcile.py  ●|test_reconcile.py|settings.py", chosen: 1 }), /* @__PURE__ */ k("div", { class: "golf-editor-code" }, /* @__PURE__ */ k(Source, null), /* @__PURE__ */ k("div", { class: "golf-editor-map" }, SOURCE.map((line, at) => /* @__PURE__ */ k("i", { key: at, style: { marginLeft: `${line.search(/\S|$/)}px`, width: `${line.trim().length}px` } })))), /* @__PURE__ */ k(Strip, { look: "tabs", items: "PROBLEMS|OUTPUT|TERMINAL", chosen: 2 }), /* @__PURE__ */ k("div", { class: "golf-editor-terminal" }, "$ make test\ntests/test_accounts.py ..................           [ 40%]\ntests/test_reconcile.py ..........................  [100%]\n", /* @__PURE__ */ k("span", { "data-token": "4" }, "44 passed in 2.31s"), "\n$ █"))), /* @__PURE__ */ k(Strip, { look: "status", items: "fix/invoice-tolerance*|0 problems|Ln 20, Col 36|Spaces: 4|UTF-8|Python" }));
}

// src/intermission/screens/Inbox.tsx
var MESSAGES = [
  "Finance|Month-end close: accruals due Thursday|Please send any outstanding purchase orders by|10:42",
  "Programme Office|RE: Steering committee agenda|Thanks, all. The revised running order is below|10:15",
  "IT Service Desk|Planned maintenance this weekend|Shared drives will be read-only from 18:00 on|09:51",
  "Procurement|Supplier renewal: two quotes attached|Both are within budget, but the terms differ on|09:20",
  "Facilities|Third-floor meeting rooms|The booking panels are being replaced, so for|08:47",
  "People Team|Reminder: objectives for next quarter|Drafts should be with your manager before the|08:05",
  "Legal|FW: Data retention schedule|One small change to section 4, otherwise this is|Tue",
  "Customer Support|Weekly ticket summary|The backlog is down for the fourth week, with|Tue",
  "Internal Audit|Sample request: travel expenses|We have selected twelve claims for review and|Tue",
  "Operations|Depot schedule, version 6|This replaces the copy circulated last Friday|Mon",
  "Communications|All-staff briefing: slides|For anyone who could not attend, the slides and|Mon",
  "Payroll|Cut-off dates for next month|Overtime submitted after the 18th will be paid|Mon",
  "Training|Your course booking is confirmed|Joining instructions will follow a week before|Mon"
];
function Inbox() {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(TitleBar, { name: "Mail", search: "Search mail" }), /* @__PURE__ */ k(Ribbon, { menus: "File|Home|Send and receive|Folders|View|Help" }, /* @__PURE__ */ k(Strip, { look: "boxes", items: "+ New message|Delete|Archive|Move ▾|Reply|Reply all|Forward", chosen: 0 })), /* @__PURE__ */ k("div", { class: "golf-screen-body" }, /* @__PURE__ */ k(
    Strip,
    {
      look: "side",
      items: "Folders|Inbox  (3)|Flagged|Drafts  (2)|Sent|Archive|Junk|Deleted|Approvals|Budget|Projects|Suppliers",
      chosen: 1
    }
  ), /* @__PURE__ */ k("div", { class: "golf-inbox-list" }, MESSAGES.map(list).map(([team = "", subject, start, time], at) => /* @__PURE__ */ k("div", { key: team, "data-chosen": at === 1, "data-unread": [0, 2, 3].includes(at) }, /* @__PURE__ */ k(Badge, { team }), /* @__PURE__ */ k("span", null, team), /* @__PURE__ */ k("small", null, time), /* @__PURE__ */ k("span", null, subject), /* @__PURE__ */ k("small", null, start, "…")))), /* @__PURE__ */ k("div", { class: "golf-inbox-letter" }, /* @__PURE__ */ k("b", { class: "golf-screen-heading" }, "RE: Steering committee agenda"), /* @__PURE__ */ k("div", null, /* @__PURE__ */ k(Badge, { team: "Programme Office" }), /* @__PURE__ */ k("span", null, /* @__PURE__ */ k("b", null, "Programme Office"), /* @__PURE__ */ k("br", null), "To: Workstream leads · Cc: Finance, Operations")), /* @__PURE__ */ k(Strip, { look: "boxes", items: "Agenda v3.pdf  184 KB|Risk register.csv  42 KB" }), /* @__PURE__ */ k("p", null, `Thanks, all. The revised running order is below. We have moved the budget item up, as Finance has to leave at eleven.

1.  Actions from the last meeting (5 min)
2.  Budget and forecast (20 min)
3.  Migration: readiness for the pilot (15 min)
4.  Risks and dependencies (10 min)
5.  Any other business

Please add your updates to the shared pack by noon tomorrow, and keep them to one page each. If you cannot attend, let us know who will stand in.

Kind regards,
Programme Office`), /* @__PURE__ */ k("blockquote", null, /* @__PURE__ */ k("b", null, "From:"), " Finance", /* @__PURE__ */ k("br", null), "Could we take the forecast earlier? There are two decisions that cannot wait for next month."), /* @__PURE__ */ k(Strip, { look: "boxes", items: "Reply|Reply all|Forward" }))), /* @__PURE__ */ k(Strip, { look: "status", items: "Items: 1,284|Unread: 3|All folders are up to date" }));
}

// src/intermission/screens/Plan.tsx
var PHASES = {
  Discovery: "Stakeholder interviews|Current process map|Data audit|Business case",
  Design: "Requirements|Target architecture|Security review|Supplier selection|Design sign-off",
  Build: "Environments|Core configuration|Integrations|Reporting|Migration scripts",
  Test: "System testing|Trial migration|Acceptance testing|Performance testing",
  Rollout: "Training materials|Pilot site|Remaining sites|Cutover",
  Close: "Early support|Retire old system|Handover|Lessons learned"
};
var TEAMS = list("Operations|Engineering|Finance|Data|Security|Support");
var WEEKS = 52;
var TODAY = 21;
function tasks() {
  return Object.entries(PHASES).flatMap(([phase, names], number) => {
    const start = number * 8 + 0.5;
    const steps = list(names).map((name, at) => ({
      name,
      start: start + at * 1.7,
      weeks: 2 + Math.round(scatter(number * 9 + at) * 3)
    }));
    const weeks = Math.ceil(Math.max(...steps.map((step) => step.start + step.weeks)) - start);
    return [{ name: phase, start, weeks }, ...steps].map((task, at) => ({ ...task, number, isPhase: at === 0 }));
  });
}
var across = (weeks) => `${weeks / WEEKS * 100}%`;
function Plan() {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(TitleBar, { name: "Platform migration plan · Baseline 2" }), /* @__PURE__ */ k(Ribbon, { menus: "File|Tasks|Resources|Reports|Project|View|Help" }, /* @__PURE__ */ k(Strip, { look: "boxes", items: "+ Add task|Link|Milestone|Critical path|Months ▾|All teams ▾", chosen: 0 })), /* @__PURE__ */ k("div", { class: "golf-screen-body golf-plan", style: { "--golf-today": across(TODAY) } }, /* @__PURE__ */ k("div", { "data-phase": "true" }, list("#|Task|Owner|Length|Done").map((head) => /* @__PURE__ */ k("span", { key: head }, head)), /* @__PURE__ */ k(Strip, { look: "months", items: MONTHS.join("|") })), tasks().map(({ name, start, weeks, number, isPhase }, at) => {
    const done = `${Math.round(Math.max(0, Math.min(1, (TODAY - start) / weeks)) * 20) * 5}%`;
    const bar = { left: across(start), width: across(weeks), color: COLOURS[number], "--golf-done": done };
    return /* @__PURE__ */ k("div", { key: name, "data-phase": isPhase }, /* @__PURE__ */ k("span", null, at + 1), /* @__PURE__ */ k("span", null, isPhase ? `▾ ${name}` : `      ${name}`), /* @__PURE__ */ k("span", null, isPhase || TEAMS[Math.floor(scatter(at) * TEAMS.length)]), /* @__PURE__ */ k("span", null, weeks * 5, " days"), /* @__PURE__ */ k("span", null, done), /* @__PURE__ */ k("div", { class: "golf-plan-track" }, /* @__PURE__ */ k("i", { style: bar })));
  })), /* @__PURE__ */ k(Strip, { look: "status", items: "On schedule|Next milestone: trial migration|Auto-scheduled" }));
}

// src/intermission/screens/Report.tsx
var RESULTS = [
  "Measure|Plan|Actual|Variance",
  "Orders shipped|46,500|48,210|+3.7%",
  "On-time delivery|95.0%|96.4%|+1.4 pts",
  "Cost per order|8.00|7.82|−2.3%",
  "Days of stock|34|37|+8.8%"
];
function Report() {
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(TitleBar, { name: "Quarterly operations review (draft 3) · Saved" }), /* @__PURE__ */ k(Ribbon, { menus: "File|Home|Insert|Layout|References|Review|View|Help" }, /* @__PURE__ */ k(TextTools, { styles: "Body text ▾|Serif ▾|11 ▾" }), /* @__PURE__ */ k(Strip, { look: "boxes", items: "Normal|Heading 1|Heading 2|Caption" })), /* @__PURE__ */ k("div", { class: "golf-screen-body" }, /* @__PURE__ */ k(
    Strip,
    {
      look: "side",
      items: "Outline|1  Summary|2  Performance|3  Costs|4  Suppliers|5  Risks|6  Recommendations|Appendix A: Method|Appendix B: Tables",
      chosen: 1
    }
  ), /* @__PURE__ */ k("div", { class: "golf-report" }, /* @__PURE__ */ k("div", { class: "golf-report-page" }, /* @__PURE__ */ k("b", { class: "golf-screen-heading" }, "Quarterly operations review"), /* @__PURE__ */ k("small", null, "Prepared by Operations for the Steering Committee"), /* @__PURE__ */ k("b", null, "1 Summary"), /* @__PURE__ */ k("p", null, "Volumes rose for the third quarter running, and unit costs fell as the two northern depots moved to a shared schedule. Service held above target in every region but one.", " ", /* @__PURE__ */ k("mark", null, "Stock remains higher than planned"), ", largely because of orders placed early to cover the change of supplier. We expect it to return to the usual range by the end of next quarter."), /* @__PURE__ */ k("b", null, "2 Performance"), /* @__PURE__ */ k("div", { class: "golf-report-table" }, RESULTS.flatMap(list).map((cell) => /* @__PURE__ */ k("span", { key: cell }, cell))), /* @__PURE__ */ k("p", null, "Most of the gain came from existing accounts. The figure below compares monthly throughput with the same period last year, after adjusting for working days."), /* @__PURE__ */ k(Chart2, { kind: "bars" }), /* @__PURE__ */ k("b", null, "3 Costs"), /* @__PURE__ */ k("p", null, "Freight was the only heading materially over budget. The overspend was offset by lower overtime and by deferring the racking replacement, which Facilities has confirmed can wait until the spring. No change to the full-year forecast is proposed at this stage.")), /* @__PURE__ */ k("div", { class: "golf-report-notes" }, /* @__PURE__ */ k("p", null, /* @__PURE__ */ k("b", null, "Finance"), "Can we put a figure on this before it goes to the committee?"), /* @__PURE__ */ k("p", null, /* @__PURE__ */ k("b", null, "Procurement"), "The revised lead times are in Appendix B.")))), /* @__PURE__ */ k(Strip, { look: "status", items: "Page 1 of 14|4,318 words|Tracking changes|100%" }));
}

// src/intermission/screens/Spreadsheet.tsx
var BUDGET = {
  Staff: "Salaries|Overtime|Pensions|Contractors|Recruitment|Training",
  Premises: "Rent|Rates|Utilities|Cleaning|Repairs|Security",
  Technology: "Licences|Hosting|Hardware|Telephony|Support contracts",
  Operations: "Freight|Warehousing|Packaging|Fleet|Travel|Printing",
  Professional: "Audit|Legal|Insurance|Bank charges|Consultancy",
  Marketing: "Events|Advertising|Research|Design|Subscriptions"
};
var COLUMNS = 24;
var ROWS = 64;
var sum = (values) => values.reduce((total, value) => total + value, 0);
function figures(name, months, seed) {
  const change = (scatter(seed + 7) * 14 - 5).toFixed(1);
  return [name, ...[...months, sum(months)].map(figure), `${change}%`];
}
function sheet() {
  const groups = Object.entries(BUDGET).flatMap(([group, items], number) => {
    const lines = list(items).map((name, at) => {
      const seed = number * 100 + at * 13;
      const usual = 900 + scatter(seed) ** 2 * 42e3;
      return { name, seed, months: MONTHS.map((_3, month) => Math.round(usual * (0.9 + scatter(seed + month) / 5))) };
    });
    const totals = MONTHS.map((_3, month) => sum(lines.map(({ months }) => months[month] ?? 0)));
    return [
      { look: "group", cells: [group] },
      ...lines.map(({ name, months, seed }) => ({ look: "line", cells: figures(name, months, seed) })),
      { look: "total", cells: figures("Subtotal", totals, number) }
    ];
  });
  return [{ look: "head", cells: ["Cost centre", ...MONTHS, "Full year", "vs plan"] }, ...groups];
}
function Spreadsheet() {
  const rows = sheet();
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(TitleBar, { name: "Operating budget v4 · Saved" }), /* @__PURE__ */ k(Ribbon, { menus: "File|Home|Insert|Layout|Formulas|Data|Review|View|Help" }, /* @__PURE__ */ k(TextTools, { styles: "Sans Serif ▾|10 ▾|Number ▾" }), /* @__PURE__ */ k(Strip, { look: "boxes", items: "%|.00|Σ Sum ▾|Conditional format ▾" })), /* @__PURE__ */ k(Strip, { look: "formula", items: "E9|ƒx|=SUM(E3:E8)" }), /* @__PURE__ */ k("div", { class: "golf-screen-body golf-sheet" }, /* @__PURE__ */ k("div", { "data-look": "letters" }, /* @__PURE__ */ k("span", null), times(COLUMNS).map((at) => /* @__PURE__ */ k("span", { key: at }, String.fromCharCode(65 + at)))), times(ROWS).map((row) => /* @__PURE__ */ k("div", { key: row, "data-look": rows[row]?.look }, /* @__PURE__ */ k("span", null, row + 1), times(COLUMNS).map((column) => {
    const text = rows[row]?.cells[column];
    return /* @__PURE__ */ k("span", { key: column, "data-chosen": row === 8 && column === 4, "data-under": text?.startsWith("-") }, text);
  }))), /* @__PURE__ */ k("figure", null, /* @__PURE__ */ k("b", null, "Spend against last year (000s)"), /* @__PURE__ */ k(Chart2, { kind: "bars" }))), /* @__PURE__ */ k(Strip, { look: "tabs", items: "Summary|Budget|Actuals|Headcount|Assumptions|+", chosen: 1 }), /* @__PURE__ */ k(Strip, { look: "status", items: "Ready|Calculation: automatic|100%" }));
}

// src/intermission/screens/index.ts
var SCREENS = {
  curtain: { Screen: Curtain, title: "Please wait" },
  spreadsheet: { Screen: Spreadsheet, title: "Operating budget v4" },
  dashboard: { Screen: Dashboard, title: "Operations overview" },
  report: { Screen: Report, title: "Quarterly operations review" },
  editor: { Screen: Editor, title: "reconcile.py - ledger" },
  inbox: { Screen: Inbox, title: "Inbox (3)" },
  plan: { Screen: Plan, title: "Platform migration plan" }
};

// src/intermission/Cover.tsx
var keepFromNotebook = (event) => event.stopPropagation();
function Cover({ screen: screen2, fullScreen, onClose }) {
  const dialog = _2(null);
  const stage = _2(null);
  const { title, Screen } = SCREENS[screen2];
  d2(() => {
    const element = dialog.current;
    element?.showModal();
    stage.current?.focus();
    if (fullScreen) stage.current?.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {
    });
    return () => element?.close();
  }, []);
  d2(() => holdTitle(title), [title]);
  return /* @__PURE__ */ k(
    "dialog",
    {
      ref: dialog,
      class: "golf-cover",
      "aria-label": "Intermission",
      onClose,
      onMouseDown: keepFromNotebook,
      onDblClick: keepFromNotebook,
      onContextMenu: keepFromNotebook
    },
    /* @__PURE__ */ k("div", { ref: stage, class: "golf-cover-stage", tabIndex: -1, "data-screen": screen2 }, /* @__PURE__ */ k("div", { class: "golf-screen", role: "img", "aria-label": title }, /* @__PURE__ */ k(Screen, null)), /* @__PURE__ */ k(Button, { look: "icon", icon: "undo", label: "Back to the table", onPress: onClose }))
  );
}

// src/shell/keyboard.ts
var OTHER_SCRIPT = /^[^\0-\xff\p{Script=Latin}]+$/u;
var PUNCTUATION = { Backquote: "`", Backslash: "\\", Comma: ",", Period: "." };
function usKey(code, shifted) {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return letter.toLowerCase();
  if (shifted) return code === "Slash" ? "?" : void 0;
  return /^Digit(\d)$/.exec(code)?.[1] ?? PUNCTUATION[code];
}
function keyOf({ key, code, shiftKey }) {
  if (key === "Dead" && code === "Backquote") return "`";
  if (key === "Process" || OTHER_SCRIPT.test(key)) return usKey(code, shiftKey) ?? key;
  return key;
}

// src/intermission/keys.ts
var DOUBLE_PRESS_MS = 500;
var NOT_TYPED_IN = "[type=radio], [type=checkbox], [type=button], [type=submit], [type=range]";
function isTyping(event) {
  const [target] = event.composedPath();
  if (event.isComposing) return true;
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || target.matches("input, textarea") && !target.matches(NOT_TYPED_IN);
}
function isPanicKey(event, panicKey) {
  if (event.metaKey || event.ctrlKey && !event.getModifierState("AltGraph")) return false;
  return keyOf(event) === panicKey;
}
var DoublePress = class {
  last = Number.NEGATIVE_INFINITY;
  /** Count a press, and say whether it completes a double. */
  press(time) {
    const double = time - this.last < DOUBLE_PRESS_MS;
    this.last = double ? Number.NEGATIVE_INFINITY : time;
    return double;
  }
  forget() {
    this.last = Number.NEGATIVE_INFINITY;
  }
};

// src/intermission/useIntermission.ts
function useIntermission(root, panicKey) {
  const [reach, setReach] = s2(null);
  const [resting, setResting] = s2(pageIsCovered);
  const holding = _2(false);
  function cover(next) {
    if (holding.current === (next !== null) || next && pageIsCovered()) return;
    holding.current = next !== null;
    setReach(next);
    setPageCovered(holding.current);
  }
  d2(() => {
    const escapes = new DoublePress();
    let last;
    function answers(event) {
      if (pageIsCovered() || isTyping(event) || !root.current?.getClientRects().length) return false;
      const table = event.composedPath().find((each) => each instanceof Element && each.matches("[data-panic-key]"));
      return table ? table === root.current : event.key !== "Escape";
    }
    function onKeyDown(event) {
      const covered = holding.current;
      const isEscape = event.key === "Escape";
      if (!isEscape || !covered && last?.defaultPrevented) escapes.forget();
      last = event;
      if (!covered && !((isEscape || isPanicKey(event, panicKey)) && answers(event))) return;
      const switches = isEscape ? !event.repeat && escapes.press(event.timeStamp) : isPanicKey(event, panicKey);
      if (covered || switches) event.stopImmediatePropagation();
      if (switches || covered && isEscape) event.preventDefault();
      if (switches && !event.repeat) cover(covered ? null : isEscape ? "window" : "screen");
    }
    function onFullScreenChange(event) {
      if (!holding.current || document.fullscreenElement) return;
      escapes.forget();
      escapes.press(event.timeStamp);
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("keydown", onKeyDown, options);
    window.addEventListener("pointerdown", () => escapes.forget(), options);
    window.addEventListener("fullscreenchange", onFullScreenChange, options);
    window.addEventListener(COVER_CHANGED, () => setResting(pageIsCovered()), options);
    return () => listening.abort();
  }, [panicKey]);
  d2(() => () => cover(null), []);
  return { reach, resting, begin: () => cover("screen"), end: () => cover(null) };
}

// src/keeping/StoreWarning.tsx
function StoreWarning({ session }) {
  const { warning, unsaved } = session.view.kept;
  const [dismissed, setDismissed] = s2(null);
  const expectFile = useDownload(session);
  function download(number) {
    expectFile();
    session.send({ type: "rescue", number });
  }
  return /* @__PURE__ */ k($, null, warning && warning !== dismissed && /* @__PURE__ */ k("div", { class: "golf-store-warning", role: "status" }, /* @__PURE__ */ k("span", null, warning), /* @__PURE__ */ k(Button, { look: "icon", icon: "close", label: "Dismiss the warning", onPress: () => setDismissed(warning) })), unsaved.length > 0 && /* @__PURE__ */ k("div", { class: "golf-unsaved" }, unsaved.map(({ number, about }) => /* @__PURE__ */ k(
    Button,
    {
      key: number,
      label: `Download unsaved match ${number}: ${about}`,
      onPress: () => download(number)
    }
  ))));
}

// src/real/Cloth.tsx
function Tally({ seat }) {
  return /* @__PURE__ */ k("span", { class: "golf-real-tally" }, /* @__PURE__ */ k("bdi", null, seat.name), /* @__PURE__ */ k("b", { title: "Total" }, /* @__PURE__ */ k("span", { class: "golf-unseen" }, "Total "), points(seat.total)));
}
function Resting({ seat }) {
  return /* @__PURE__ */ k("div", { class: "golf-real-resting", "data-out": seat.out }, /* @__PURE__ */ k(Tally, { seat }), /* @__PURE__ */ k("div", { class: "golf-real-tiles", role: "img", "aria-label": seat.cards.map(spokenCard).join(", ") }, seat.cards.map((card, at) => /* @__PURE__ */ k("span", { key: at, "data-down": card === null, "data-pair": seat.columns[at % seat.columns.length]?.pair }, card))));
}
function Cloth({ board, near, ...overlay }) {
  const seat = board.seats[near];
  const others = [...board.seats.slice(near + 1), ...board.seats.slice(0, near)];
  if (!seat) return null;
  return /* @__PURE__ */ k(OverlayContext.Provider, { value: overlay }, /* @__PURE__ */ k(
    "div",
    {
      class: "golf-board golf-cloth golf-real-cloth",
      style: { "--golf-columns": seat.columns.length, "--golf-rows": seat.cards.length / seat.columns.length }
    },
    /* @__PURE__ */ k("div", { class: "golf-real-others" }, others.map((other) => /* @__PURE__ */ k(Resting, { key: other.name, seat: other }))),
    /* @__PURE__ */ k("div", { class: "golf-real-near" }, /* @__PURE__ */ k("div", { class: "golf-real-beside" }, /* @__PURE__ */ k("div", { class: "golf-real-mover" }, /* @__PURE__ */ k(Tally, { seat }), /* @__PURE__ */ k("span", null, seat.level && `${capital(seat.level)} · `, "Showing ", points(seat.showing)), /* @__PURE__ */ k(Extras, { seat })), /* @__PURE__ */ k(Piles, { board })), /* @__PURE__ */ k(Layout, { seat, index: near, steady: true }))
  ));
}

// src/real/Pad.tsx
function Pad({ keys, asking, onTap, children }) {
  return /* @__PURE__ */ k("fieldset", { class: "golf-pad", "aria-label": "Ranks", "data-asking": asking }, keys.map(({ rank, possible }) => /* @__PURE__ */ k(
    "button",
    {
      key: rank,
      type: "button",
      class: "golf-pad-key",
      "aria-label": spokenCard(rank),
      "aria-disabled": !asking,
      "data-rank": rank,
      "data-possible": possible,
      onClick: () => onTap(rank)
    },
    rank === JOKER ? "★" : rank
  )), children);
}

// src/real/Corrector.tsx
function Corrector({ session, named, keys }) {
  const { decision, send } = session;
  const [index, setIndex] = s2();
  const chosen = named.cards.find((card) => card.index === index);
  const list2 = (hole) => send({ type: "listnamed", hole });
  const correct = (card) => chosen && send({ type: "correct", decision, index: chosen.index, card });
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { class: "golf-real-named" }, /* @__PURE__ */ k("div", { class: "golf-real-named-head" }, /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "back",
      label: "Earlier hole",
      disabled: named.hole === 1,
      onPress: () => list2(named.hole - 1)
    }
  ), /* @__PURE__ */ k("b", null, "Hole ", named.hole, ", latest first"), /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "forward",
      label: "Later hole",
      disabled: named.hole === named.holes,
      onPress: () => list2(named.hole + 1)
    }
  )), /* @__PURE__ */ k("div", { class: "golf-real-named-cards", "data-scrolls": true }, named.cards.map((card) => /* @__PURE__ */ k("button", { key: card.index, type: "button", "aria-pressed": card === chosen, onClick: () => setIndex(card.index) }, /* @__PURE__ */ k("b", null, card.rank), " ", /* @__PURE__ */ k("bdi", null, card.where))))), /* @__PURE__ */ k("div", { class: "golf-real-panel" }, /* @__PURE__ */ k("div", { class: "golf-status" }, /* @__PURE__ */ k("p", { class: "golf-status-line" }, chosen ? `It was not ${chosen.rank}. Tap what it really was.` : "Which card was tapped wrongly?")), /* @__PURE__ */ k(Pad, { keys: keys.map((key) => ({ ...key, possible: true })), asking: chosen !== void 0, onTap: correct }, /* @__PURE__ */ k(Button, { label: "Cancel", onPress: () => list2(null) }))));
}

// src/real/RealTable.tsx
function RealTable({ session, real }) {
  const { shown, prompt, study, command, open, send } = session;
  if (!shown) return null;
  const { board } = shown.step;
  const tap = (card) => send({ type: "tap", card });
  return /* @__PURE__ */ k("div", { class: "golf-real" }, /* @__PURE__ */ k("div", { class: "golf-toolbar" }, /* @__PURE__ */ k("span", { class: "golf-toolbar-hole" }, /* @__PURE__ */ k(Icon, { name: "flag" }), "Hole ", board.hole, " of ", board.holes), /* @__PURE__ */ k(KeyboardNote, null), /* @__PURE__ */ k(
    Button,
    {
      look: "tool",
      icon: "undo",
      label: "Undo",
      repeats: true,
      disabled: !prompt?.can_undo,
      onPress: () => command("undo")
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      look: "tool",
      icon: "edit",
      label: "Correct a card",
      disabled: !prompt?.can_undo,
      onPress: () => send({ type: "listnamed", hole: real.named ? null : board.hole })
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      look: "tool",
      icon: "hint",
      label: "Hint",
      disabled: !prompt?.choices.length,
      onPress: () => study.consult("more")
    }
  ), /* @__PURE__ */ k(Button, { look: "tool", icon: "scores", label: "Scorecard", onPress: () => open("scorecard") }), /* @__PURE__ */ k(Button, { look: "tool", icon: "menu", label: "Menu", onPress: () => open("menu") })), real.named ? /* @__PURE__ */ k(Corrector, { session, named: real.named, keys: real.pad }) : /* @__PURE__ */ k($, null, /* @__PURE__ */ k(
    Cloth,
    {
      board,
      near: real.seat,
      ...study.overlay,
      marks: [...real.marks, ...study.overlay.marks ?? []]
    }
  ), /* @__PURE__ */ k("div", { class: "golf-real-panel" }, real.notice && /* @__PURE__ */ k("p", { class: "golf-real-notice" }, real.notice), /* @__PURE__ */ k(Rail, { session }), /* @__PURE__ */ k(Pad, { keys: real.pad, asking: real.asking, onTap: tap }, real.confirming && /* @__PURE__ */ k(Button, { look: "primary", label: "Done", onPress: () => tap(null) })))));
}

// src/real/useRealKeys.ts
var RANK_KEYS = { 0: "10", t: "10", "*": JOKER };
function rankOf(key) {
  return RANK_KEYS[key] ?? (/^[2-9ajqk]$/.test(key) ? key.toUpperCase() : void 0);
}
function realKey({ view: { real, home }, shown, study, send }, root, key) {
  if (!real || home || !shown || study.inspector) return false;
  const rank = rankOf(key);
  if (key === "c" || key === "escape" && real.named) {
    send({ type: "listnamed", hole: real.named ? null : shown.step.board.hole });
  } else if (rank && (real.asking || real.named)) root?.querySelector(`[data-rank="${rank}"]`)?.click();
  else if (real.confirming && key === "enter") send({ type: "tap", card: null });
  else return real.named !== null || real.asking && key === "1";
  return true;
}
function useRealKeys(root, session, kernel, usual) {
  const typed = _2([]);
  const press2 = (key) => realKey(session, root.current, key) || usual(key);
  d2(() => {
    while (!kernel.waiting && typed.current.length) press2(typed.current.shift() ?? "");
  });
  return (key) => {
    if (!session.view.real || !kernel.waiting || !/^[\w*]$/.test(key)) return press2(key);
    typed.current.push(key);
    return true;
  };
}

// src/review/Advice.tsx
function Point({ point, sign, children }) {
  return /* @__PURE__ */ k("li", { class: "golf-point" }, /* @__PURE__ */ k("span", { class: "golf-point-sign", "data-praise": typeof sign === "string", "aria-hidden": "true" }, sign), /* @__PURE__ */ k("p", null, /* @__PURE__ */ k("b", null, point.principle.name), " ", /* @__PURE__ */ k("small", null, point.amount), /* @__PURE__ */ k("br", null), /* @__PURE__ */ k(Sentence, { line: point.line })), /* @__PURE__ */ k("span", { class: "golf-point-ways" }, children));
}
function Advice({ players, look, send }) {
  const seat = players.findIndex((player) => player.advice);
  const { advice, retries } = players[seat] ?? {};
  if (!advice) return null;
  const { leaks, best } = advice;
  const takeUp = ({ principle }, what) => send({ type: "takeup", principle: principle.key, what, seat });
  return /* @__PURE__ */ k("section", { class: "golf-advice", "aria-label": "Advice" }, /* @__PURE__ */ k("header", null, /* @__PURE__ */ k("h3", null, leaks.length ? "What to work on" : retries ? "No one habit stands out" : "No costly moves"), /* @__PURE__ */ k(
    "select",
    {
      class: "golf-field",
      "aria-label": "Advice for",
      value: seat,
      onChange: ({ currentTarget }) => send({ type: "advise", seat: Number(currentTarget.value) })
    },
    players.map(({ name }, at) => /* @__PURE__ */ k("option", { key: at, value: at }, name))
  )), /* @__PURE__ */ k("ol", null, leaks.map((leak, at) => /* @__PURE__ */ k(Point, { key: leak.principle.key, point: leak, sign: at + 1 }, /* @__PURE__ */ k(Button, { label: "Example", onPress: () => look(leak.at) }), /* @__PURE__ */ k(Button, { label: "Lesson", onPress: () => takeUp(leak, "lesson") }), /* @__PURE__ */ k(Button, { label: "Drill", onPress: () => takeUp(leak, "drill") }))), best && /* @__PURE__ */ k(Point, { point: best, sign: "★" }, /* @__PURE__ */ k(Button, { label: "Best move", onPress: () => look(best.at) }))));
}

// src/review/filter.ts
var SEVERITIES = {
  "Every decision": ["best", "fine", "doubtful", "mistake", "blunder"],
  "Doubtful or worse": ["doubtful", "mistake", "blunder"],
  "Mistakes or worse": ["mistake", "blunder"],
  Blunders: ["blunder"],
  "Turns of luck": []
};
var GLYPHS = { doubtful: "•", mistake: "?", blunder: "??" };
function firstFilter({ players }) {
  const alone = players.filter((each) => each.person).length === 1;
  return { seat: alone ? players.findIndex((each) => each.person) : null, severity: "Doubtful or worse" };
}
function passing(decisions, { seat, severity, costliestFirst }) {
  const grades = SEVERITIES[severity] ?? [];
  const weight = (at) => decisions[at]?.weight ?? 0;
  const passed = decisions.flatMap((each, at) => {
    const whose = grades.length ? grades.includes(each.grade) ? each.seat : void 0 : each.luck?.seat;
    return whose !== void 0 && (seat ?? whose) === whose ? [at] : [];
  });
  return costliestFirst ? passed.sort((a3, b) => weight(b) - weight(a3)) : passed;
}
function neighbours(listed2, at, { costliestFirst }) {
  if (!costliestFirst) return [listed2.findLast((index) => index < at), listed2.find((index) => index > at)];
  const place = listed2.indexOf(at);
  return [listed2[place - 1], listed2[place + 1]];
}

// src/review/Chart.tsx
var REACH = 22;
function LineKey({ seat }) {
  return /* @__PURE__ */ k("svg", { class: "golf-line-key", viewBox: "0 0 26 6", "aria-hidden": "true" }, /* @__PURE__ */ k("path", { class: "golf-line", "data-line": seat, d: "M0 3h26" }));
}
function Chart3({ report: { players, decisions, chances }, at, listed: listed2, look }) {
  const last = decisions.length - 1;
  const x3 = (index) => 100 * index / Math.max(chances.length - 1, 1);
  const y2 = (index, seat) => 100 - 100 * (chances[index]?.[seat] ?? 0);
  const percent = (seat) => `${Math.round(100 - y2(at ?? chances.length - 1, seat))}%`;
  const starts = decisions.flatMap((each, index) => each.hole === decisions[index - 1]?.hole ? [] : [index]);
  const marks = [
    ...decisions.flatMap(
      ({ luck }, index) => luck ? [
        {
          index,
          left: x3(index + 1),
          top: y2(Math.min(index + 1, chances.length - 1), luck.seat),
          text: luck.good ? "▲" : "▼",
          tone: "luck"
        }
      ] : []
    ),
    ...listed2.flatMap((index) => {
      const { grade = "", seat = 0 } = decisions[index] ?? {};
      const text = GLYPHS[grade];
      return text ? [{ index, left: x3(index), top: y2(index, seat), text, tone: grade }] : [];
    })
  ];
  function onClick(event) {
    const box = event.currentTarget.getBoundingClientRect();
    const [across2, down] = [event.clientX - box.left, event.clientY - box.top];
    let nearest = { index: Math.round(across2 / box.width * (chances.length - 1)), distance: REACH };
    for (const { index, left, top } of marks) {
      const distance = Math.hypot(left * box.width / 100 - across2, top * box.height / 100 - down);
      if (distance <= nearest.distance) nearest = { index, distance };
    }
    look(Math.max(0, Math.min(nearest.index, last)));
  }
  function onKeyDown(event) {
    const now = at ?? -1;
    const to = {
      ArrowRight: now + 1,
      ArrowUp: now + 1,
      ArrowLeft: now - 1,
      ArrowDown: now - 1,
      PageUp: starts.find((start) => start > now) ?? last,
      PageDown: starts.findLast((start) => start < now) ?? 0,
      Home: 0,
      End: last
    }[event.key];
    if (to === void 0) return;
    event.preventDefault();
    event.stopPropagation();
    look(Math.max(0, Math.min(to, last)));
  }
  const shown = at === null ? void 0 : decisions[at];
  const standing = players.map(({ name }, seat) => `${name} ${percent(seat)}`).join(", ");
  const every = Math.ceil(starts.length / 12);
  return /* @__PURE__ */ k("div", { class: "golf-chart" }, /* @__PURE__ */ k("div", { class: "golf-chart-legend" }, /* @__PURE__ */ k("b", null, "Chance of winning"), players.map(({ name }, seat) => /* @__PURE__ */ k("span", { key: seat }, /* @__PURE__ */ k(LineKey, { seat }), /* @__PURE__ */ k("bdi", null, name), " ", /* @__PURE__ */ k("b", null, percent(seat)))), /* @__PURE__ */ k("span", { class: "golf-chart-signs" }, "? mistake · ▲▼ luck")), /* @__PURE__ */ k(
    "div",
    {
      class: "golf-chart-plot",
      role: "slider",
      tabIndex: 0,
      "aria-label": "Moment of the match",
      "aria-valuemin": 0,
      "aria-valuemax": last,
      "aria-valuenow": at ?? 0,
      "aria-valuetext": shown ? `Hole ${shown.hole}. ${spokenLine(shown.line)} ${standing}` : standing,
      onClick,
      onKeyDown
    },
    starts.map((start, index) => /* @__PURE__ */ k(
      "span",
      {
        key: start,
        class: "golf-chart-hole",
        style: { left: `${x3(start)}%`, right: `${100 - x3(starts[index + 1] ?? chances.length - 1)}%` }
      },
      index % every === 0 && /* @__PURE__ */ k("small", null, decisions[start]?.hole)
    )),
    /* @__PURE__ */ k("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, /* @__PURE__ */ k("path", { class: "golf-chart-half", d: "M0 50h100" }), players.map((_3, seat) => /* @__PURE__ */ k(
      "path",
      {
        key: seat,
        class: "golf-line",
        "data-line": seat,
        d: `M${chances.map((_4, index) => [x3(index), y2(index, seat)]).join(" ")}`
      }
    )).reverse()),
    at !== null && /* @__PURE__ */ k("span", { class: "golf-chart-cursor", style: { left: `${x3(at)}%` } }),
    marks.map(({ index, left, top, text, tone }) => /* @__PURE__ */ k(
      "span",
      {
        key: `${tone}${index}`,
        class: "golf-chart-mark",
        "data-tone": tone,
        "data-text": text,
        "data-at": index,
        "data-current": index === at,
        style: { left: `${Math.min(left, 100)}%`, top: `${top}%` }
      }
    ))
  ));
}

// src/review/Decisions.tsx
function Tags({ decision, players }) {
  const { grade, cost, aids, luck } = decision;
  return /* @__PURE__ */ k("span", { class: "golf-tags" }, /* @__PURE__ */ k("span", { class: "golf-tag", "data-tone": grade }, grade, " ", cost), aids.map((aid) => /* @__PURE__ */ k("span", { key: aid, class: "golf-tag", "data-tone": "aid" }, "after ", aid)), luck && /* @__PURE__ */ k("span", { class: "golf-tag", "data-tone": "luck" }, "luck ", luck.points, " for ", /* @__PURE__ */ k("bdi", null, players[luck.seat]?.name)));
}
function Decisions({ report: { players, decisions }, at, listed: listed2, filter, setFilter, look, onKey }) {
  const scroller = _2(null);
  d2(() => {
    const panel = scroller.current;
    const row = panel?.querySelector("[aria-selected=true]");
    if (!panel || !row) return;
    const least = row.offsetTop + row.offsetHeight - panel.clientHeight;
    panel.scrollTop = Math.min(Math.max(panel.scrollTop, least), row.offsetTop);
  }, [at]);
  const rows = listed2.map((index) => {
    const decision = decisions[index];
    return /* @__PURE__ */ k("span", { key: index, class: "golf-graded", "data-at": index }, /* @__PURE__ */ k("small", null, "Hole ", decision.hole), /* @__PURE__ */ k("span", null, /* @__PURE__ */ k(Sentence, { line: decision.line }), " ", /* @__PURE__ */ k(Tags, { decision, players })));
  });
  return /* @__PURE__ */ k("div", { class: "golf-decisions" }, /* @__PURE__ */ k(
    "fieldset",
    {
      class: "golf-filters",
      "aria-label": "Filters",
      onKeyDown: (event) => {
        const plain = event.key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey);
        if (!plain || !onKey(keyOf(event))) return;
        event.preventDefault();
        event.stopPropagation();
      }
    },
    /* @__PURE__ */ k(
      "select",
      {
        class: "golf-field",
        "aria-label": "Player",
        value: filter.seat ?? "",
        onChange: ({ currentTarget: { value } }) => setFilter({ ...filter, seat: value ? Number(value) : null })
      },
      /* @__PURE__ */ k("option", { value: "" }, "Everyone"),
      players.map(({ name }, seat) => /* @__PURE__ */ k("option", { key: seat, value: seat }, name))
    ),
    /* @__PURE__ */ k(
      "select",
      {
        class: "golf-field",
        "aria-label": "Severity",
        value: filter.severity,
        onChange: ({ currentTarget }) => setFilter({ ...filter, severity: currentTarget.value })
      },
      Object.keys(SEVERITIES).map((name) => /* @__PURE__ */ k("option", { key: name }, name))
    ),
    /* @__PURE__ */ k(
      "select",
      {
        class: "golf-field",
        "aria-label": "Order",
        value: filter.costliestFirst ? "cost" : "play",
        onChange: ({ currentTarget }) => setFilter({ ...filter, costliestFirst: currentTarget.value === "cost" })
      },
      /* @__PURE__ */ k("option", { value: "play" }, "In order"),
      /* @__PURE__ */ k("option", { value: "cost" }, "By cost")
    )
  ), /* @__PURE__ */ k("div", { ref: scroller, class: "golf-decisions-scroll" }, rows.length ? /* @__PURE__ */ k(
    ListBox,
    {
      label: "Decisions",
      rows,
      selected: listed2.indexOf(at ?? -1),
      onSelect: (row) => look(listed2[row] ?? 0)
    }
  ) : /* @__PURE__ */ k("p", null, "No decision like that.")));
}

// src/review/Results.tsx
function Result({ player, seat }) {
  return /* @__PURE__ */ k("div", { class: "golf-result" }, /* @__PURE__ */ k("div", { class: "golf-result-head" }, /* @__PURE__ */ k(LineKey, { seat }), /* @__PURE__ */ k("h3", null, player.name), "Total ", /* @__PURE__ */ k("b", null, points(player.total))), /* @__PURE__ */ k("div", { class: "golf-shares" }, player.shares.map(({ label, value, bar }) => /* @__PURE__ */ k("div", { key: label, style: { "--golf-bar": bar }, "data-gain": bar > 0 }, /* @__PURE__ */ k("span", null, label), /* @__PURE__ */ k("b", null, value))), /* @__PURE__ */ k("div", null, /* @__PURE__ */ k("span", null, "Margin"), /* @__PURE__ */ k("b", null, player.margin))), /* @__PURE__ */ k("div", { class: "golf-result-figures" }, player.figures.map(({ label, value }) => /* @__PURE__ */ k("div", { key: label }, /* @__PURE__ */ k("span", null, label), /* @__PURE__ */ k("b", null, value)))), /* @__PURE__ */ k("p", null, player.skill_note), /* @__PURE__ */ k("p", { class: "golf-result-grades" }, Object.entries(player.grades).map(([grade, count]) => /* @__PURE__ */ k("span", { key: grade, class: "golf-tag", "data-tone": grade }, grade, " ", count))));
}
function Results({ players }) {
  return /* @__PURE__ */ k("div", { class: "golf-results" }, players.map((player, seat) => /* @__PURE__ */ k(Result, { key: seat, player, seat })));
}

// src/review/Report.tsx
var HELP = [
  ["Margin", "the others' mean total minus yours, over the finished holes"],
  ["Luck", "what the cards brought, against an average card each time"],
  ["Skill", "what the others' choices gave you, less what your own cost"],
  ["Remainder", "the advantage of leading, and the engine's own error"],
  ["← →", "the decision before or after"],
  ["B, N", "the one before or after in the list"],
  ["S, R, Escape", "summary, retry mistakes, leave"]
];
function Report2({ report, at, filtering: [chosen, setFilter], root, back, keys, send }) {
  const { players, decisions, moment } = report;
  const filter = chosen && (chosen.seat ?? 0) < players.length ? chosen : firstFilter(report);
  const listed2 = passing(decisions, filter);
  const selection = useSelection(moment?.ranking, `${moment?.at} ${moment?.what_if?.text}`);
  const [help, setHelp] = s2(false);
  const decision = moment && decisions[moment.at];
  const played = moment?.ranking.rows.find((row) => row.played);
  const now = at ?? -1;
  const [previous, next] = neighbours(listed2, now, filter);
  const { retries } = players[filter.seat ?? -1] ?? report;
  const look = (to) => to !== void 0 && (to === null || decisions[to]) && send({ type: "look", at: to });
  function pick2(to) {
    look(to);
    root.current?.querySelector(".golf-chart")?.scrollIntoView({ block: "nearest" });
  }
  const retry = () => retries && send({ type: "retry", seat: filter.seat });
  const leave = () => send({ type: "leave", what: "review" });
  const presses = help ? { escape: () => setHelp(false) } : {
    arrowleft: () => look(now - 1),
    arrowright: () => look(now + 1),
    b: () => look(previous),
    n: () => look(next),
    s: () => look(null),
    r: retry,
    "?": () => setHelp(true),
    escape: moment?.what_if ? () => look(now) : back ? leave : () => look(null)
  };
  function onKey(key) {
    const press2 = presses[key.toLowerCase()];
    press2?.();
    return press2 !== void 0;
  }
  keys.current = onKey;
  const coach = {
    wonder: moment?.what_if ? void 0 : (move, show) => send({ type: "suppose", at: now, move, show }),
    lesson: (principle) => send({ type: "takeup", principle, what: "lesson", seat: null })
  };
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { class: "golf-review", inert: help, "data-at": moment?.at ?? "summary" }, /* @__PURE__ */ k("div", { class: "golf-toolbar" }, /* @__PURE__ */ k("h2", { class: "golf-toolbar-hole" }, /* @__PURE__ */ k(Icon, { name: "flag" }), report.title), /* @__PURE__ */ k(KeyboardNote, null), /* @__PURE__ */ k(Button, { look: "tool", icon: "scores", label: "Summary", disabled: !moment, onPress: () => look(null) }), /* @__PURE__ */ k(Button, { look: "tool", icon: "hint", label: "Explain", onPress: () => setHelp(true) }), back && /* @__PURE__ */ k(Button, { look: "tool", icon: "close", label: back, onPress: leave })), decisions.length > 0 && /* @__PURE__ */ k(Chart3, { report, at, listed: listed2, look }), moment ? /* @__PURE__ */ k(
    Board,
    {
      board: moment.board,
      marks: moment.ranking.marks,
      forecast: selection.overlay.forecast,
      lit: moment.what_if ? moment.lit : selection.overlay.lit,
      preview: selection.row && played && { place: selection.row.place, card: null }
    }
  ) : /* @__PURE__ */ k("div", { class: "golf-summary golf-cloth" }, /* @__PURE__ */ k("div", { tabIndex: 0, "data-scrolls": true }, /* @__PURE__ */ k(Advice, { players, look, send }), /* @__PURE__ */ k(Results, { players }))), /* @__PURE__ */ k("div", { class: "golf-status" }, moment && !moment.what_if && /* @__PURE__ */ k(Button, { label: "Previous", repeats: true, disabled: previous === void 0, onPress: () => look(previous) }), /* @__PURE__ */ k("p", { class: "golf-status-line", "aria-live": "polite" }, moment?.what_if ? /* @__PURE__ */ k($, null, /* @__PURE__ */ k("b", null, "What if:"), " ", /* @__PURE__ */ k(Sentence, { line: moment.what_if })) : decision ? /* @__PURE__ */ k($, null, "Hole ", decision.hole, ": ", /* @__PURE__ */ k(Sentence, { line: decision.line }), " ", /* @__PURE__ */ k(Tags, { decision, players })) : "Choose a moment on the chart or in the list."), moment?.what_if && /* @__PURE__ */ k(Button, { look: "primary", label: "As it was", onPress: () => look(now) }), moment && !moment.what_if && /* @__PURE__ */ k(Button, { label: "Next", repeats: true, disabled: next === void 0, onPress: () => look(next) })), /* @__PURE__ */ k("div", { class: "golf-review-side" }, /* @__PURE__ */ k("div", null, moment && /* @__PURE__ */ k(Ranking, { ranking: moment.ranking, selection, coach, still: true }), /* @__PURE__ */ k(
    Decisions,
    {
      report,
      at,
      listed: listed2,
      filter,
      setFilter,
      look: pick2,
      onKey
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      look: retries ? "primary" : "plain",
      label: retries ? `Retry mistakes (${retries})` : "No mistakes to retry",
      disabled: !retries,
      onPress: retry
    }
  )))), help && /* @__PURE__ */ k(Dialog, { title: "Reading a review", onClose: () => setHelp(false) }, HELP.map(([term, means]) => /* @__PURE__ */ k("span", { key: term }, /* @__PURE__ */ k("b", null, term, ":"), " ", means))));
}

// src/review/useReview.tsx
function Drill({ root, back, keys, send, exit, ...view }) {
  const [asking, setAsking] = s2(false);
  const { at, contents, title } = view.study;
  const leave = () => send({ type: "leave", what: "drill" });
  const wayOut = back && /* @__PURE__ */ k(Button, { look: "tool", icon: "close", label: back, onPress: leave });
  const onward = exit?.onward ?? { label: "Finish", press: leave };
  const lesson = useLesson(root, view, (step) => send({ type: "drill", step }), wayOut, onward);
  keys.current = (key) => {
    if (!asking && lesson.onKey(key)) return true;
    if (key === "Escape") setAsking(!asking);
    return key === "Escape";
  };
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { inert: asking }, lesson.content), asking && /* @__PURE__ */ k(
    Question,
    {
      title: `Leave ${title}?`,
      text: `You are on page ${at + 1} of ${contents.length}, and your place will not be kept.`,
      yes: "Leave",
      no: "Carry on",
      onYes: leave,
      onNo: () => setAsking(false)
    }
  ), /* @__PURE__ */ k("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true" }, lesson.announcement));
}
function Progress2({ value }) {
  return /* @__PURE__ */ k("div", { class: "golf-reviewing golf-cloth" }, /* @__PURE__ */ k("label", null, "Reviewing the match", /* @__PURE__ */ k("progress", { value })));
}
function useReview(root, { desk, settings }, { send, pending }, exit) {
  const keys = _2(null);
  const filter = s2(null);
  keys.current = null;
  const back = desk?.behind ? `Back to ${desk.behind === "table" && exit ? exit.place : `the ${desk.behind}`}` : null;
  const screen2 = { root, keys, send, back };
  const asked = pending.findLast((action) => action.type === "look");
  let content = desk && /* @__PURE__ */ k(Progress2, { value: desk.progress ?? 0 });
  if (desk?.drill)
    content = /* @__PURE__ */ k(
      Drill,
      {
        key: desk.drill.title,
        ...screen2,
        study: desk.drill,
        settings,
        exit: desk.behind === "table" ? exit : void 0
      }
    );
  if (desk?.report) {
    const at = (asked ?? desk.report.moment)?.at ?? null;
    content = /* @__PURE__ */ k(Report2, { ...screen2, report: desk.report, at, filtering: filter });
  }
  return { content, onKey: (key) => keys.current?.(key) ?? false };
}

// src/shell/Frame.tsx
var GROUPS = ".golf-seat, .golf-piles, .golf-status, .golf-dialog-foot";
var SCROLLING_KEYS = /* @__PURE__ */ new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
function overflows(panel) {
  return panel !== null && (panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth);
}
function Frame({ root, label, kernel, saved, settings, data, scene, announcement, onKey, children }) {
  const values = { ...Object.fromEntries(settings.map((each) => [each.name, each.value])), ...data };
  const message = useMessage(kernel.receipt);
  const cause = _2(null);
  useFit(root, `${scene} ${values.card_size}`, () => cause.current !== null);
  d2(() => root.current ? keepFocus(root.current) : void 0, [root]);
  const suppressShortcuts = (on) => root.current?.toggleAttribute("data-lm-suppress-shortcuts", on);
  function noteCause({ target }) {
    const pressed = target.closest("button, input, select, textarea");
    const control = pressed?.closest(GROUPS) ?? pressed ?? root.current?.querySelector(".golf-status");
    if (!control || !root.current || control.closest(".golf-notes")) return;
    const [{ top, bottom }, { y: y2 }] = [control.getBoundingClientRect(), root.current.getBoundingClientRect()];
    if (!message.good && !message.claimed) message.dismiss();
    cause.current = { top: top - y2, bottom: bottom - y2 };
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
  return /* @__PURE__ */ k(
    "section",
    {
      ...Object.fromEntries(attributes),
      ref: root,
      class: "golf-widget",
      "aria-label": label,
      tabIndex: 0,
      "data-lm-suppress-shortcuts": "",
      "data-health": kernel.health,
      onClickCapture: noteCause,
      onKeyDownCapture: noteCause,
      onKeyDown,
      onKeyUp: () => suppressShortcuts(true),
      onFocusIn: () => suppressShortcuts(true)
    },
    /* @__PURE__ */ k(MessageContext.Provider, { value: message }, /* @__PURE__ */ k(CompanyContext.Provider, { value: values.faces !== "classic" }, children)),
    /* @__PURE__ */ k(Notes, { message, health: kernel.health, saved, cause }),
    /* @__PURE__ */ k("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true" }, announcement)
  );
}

// src/home/StudyPosition.tsx
function StudyPosition({ session }) {
  const field = _2(null);
  const fault = useFault("position");
  d2(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);
  const study = (edit) => session.send({ type: "studyposition", text: field.current?.value ?? "", edit });
  const footer = /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Button, { icon: "edit", label: "Edit the cards", onPress: () => study(true) }), /* @__PURE__ */ k(Button, { look: "primary", label: "Study", onPress: () => study(false) }));
  return /* @__PURE__ */ k(Dialog, { title: "Study a position", footer, onClose: session.close }, /* @__PURE__ */ k(
    "textarea",
    {
      ...fault.marks,
      ref: field,
      class: "golf-field golf-position-text",
      "aria-label": "Position",
      spellcheck: false,
      autocapitalize: "off",
      defaultValue: session.view.position_text
    }
  ), fault.note, /* @__PURE__ */ k("p", { class: "golf-dialog-note" }, "A line for each player, with ", /* @__PURE__ */ k("code", null, "/"), " between rows and ", /* @__PURE__ */ k("code", null, "??"), " for a face-down card. Suits are optional. You can add lines such as ", /* @__PURE__ */ k("code", null, "turn: Ben"), " and ", /* @__PURE__ */ k("code", null, "drawn: 7"), "."), /* @__PURE__ */ k(LeavingNote, { session }));
}

// src/inspector/Picker.tsx
function Picker({ session: { study, decision, send, close } }) {
  const { suits = [], unseen = [] } = study.inspector?.editor ?? {};
  const deck = suits.flat();
  function pick2(card) {
    send({ type: "edit", decision, place: study.picking, card });
    close();
  }
  function onKeyDown(event) {
    const cells = [...event.currentTarget.children];
    const across2 = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across2, ArrowDown: across2 }[event.key];
    if (!by) return;
    event.preventDefault();
    let at = cells.indexOf(event.target) + by;
    while (cells[at] && !cells[at]?.matches("button")) at += by;
    cells[at]?.focus();
  }
  const first = deck.find((card) => unseen.includes(card));
  const footer = study.picking.startsWith("slot") && /* @__PURE__ */ k(Button, { label: "Face down", onPress: () => pick2(null) });
  return /* @__PURE__ */ k(Dialog, { title: "Pick an unseen card", shape: "wide", footer, onClose: close }, /* @__PURE__ */ k("div", { class: "golf-picker", role: "toolbar", "aria-label": "Unseen cards", onKeyDown }, deck.map(
    (card) => unseen.includes(card) ? /* @__PURE__ */ k(
      "button",
      {
        key: card,
        type: "button",
        class: "golf-place",
        "aria-label": spokenCard(card),
        "data-look": card === first ? "item" : void 0,
        tabIndex: card === first ? 0 : -1,
        onClick: (event) => event.detail < 2 && pick2(card)
      },
      /* @__PURE__ */ k(Card, { card })
    ) : /* @__PURE__ */ k("span", { key: card, class: "golf-place" })
  )));
}

// src/keeping/Sharing.tsx
function CopyDeal({ session }) {
  useFetch(session, "code");
  const { code } = session.view.kept;
  const field = _2(null);
  const [said, setSaid] = s2("");
  async function copy() {
    if (!code) return;
    try {
      await navigator.clipboard.writeText(code.code);
      setSaid("Copied.");
    } catch {
      setSaid("The browser refused the clipboard. Select the code, and copy it yourself.");
      field.current?.focus();
    }
  }
  d2(() => void copy(), [code?.code]);
  const footer = /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Button, { icon: "copy", label: "Copy again", disabled: !code, onPress: copy }), /* @__PURE__ */ k(Button, { look: "primary", label: "Done", onPress: session.close }));
  return /* @__PURE__ */ k(Dialog, { title: "Deal details", footer, onClose: session.close }, /* @__PURE__ */ k(
    "input",
    {
      ref: field,
      class: "golf-field golf-code",
      "aria-label": "Deal code",
      readOnly: true,
      value: code?.code ?? "",
      onFocus: ({ currentTarget }) => currentTarget.select()
    }
  ), /* @__PURE__ */ k("p", { class: "golf-kept-text" }, /* @__PURE__ */ k("b", { role: "status" }, said), " ", code?.about), /* @__PURE__ */ k("p", { class: "golf-kept-quiet" }, "It shows no card. With “Play a deal code”, anyone gets the same deals."), code && /* @__PURE__ */ k(CopyLink, { kind: "deal", text: code.code }));
}
function PlayCode({ session }) {
  const { send, decision, close } = session;
  const fault = useFault("code");
  const field = _2(null);
  const deal = () => send({ type: "shared", decision, code: field.current?.value ?? "" });
  d2(() => field.current?.focus({ preventScroll: true }), []);
  return /* @__PURE__ */ k(Dialog, { title: "Play a deal code", footer: /* @__PURE__ */ k(Button, { look: "primary", label: "Deal", onPress: deal }), onClose: close }, /* @__PURE__ */ k(
    "textarea",
    {
      ...fault.marks,
      ref: field,
      class: "golf-field golf-code",
      "aria-label": "Deal code",
      spellcheck: false,
      autocapitalize: "characters",
      onKeyDown: (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        deal();
      }
    }
  ), fault.note, /* @__PURE__ */ k("p", { class: "golf-kept-quiet" }, "Paste or type a code. It brings its own seats, holes and rules."), /* @__PURE__ */ k(LeavingNote, { session }));
}
function Card2({ card, seat }) {
  const row = (label, scores) => /* @__PURE__ */ k("tr", { key: label }, /* @__PURE__ */ k("th", { scope: "row" }, label), scores.map((score, at) => /* @__PURE__ */ k("td", { key: at, "data-own": at === seat }, points(score))));
  return /* @__PURE__ */ k("table", { class: "golf-kept-table" }, /* @__PURE__ */ k("caption", null, card.title), /* @__PURE__ */ k("thead", null, /* @__PURE__ */ k("tr", null, /* @__PURE__ */ k("th", { scope: "col" }, "Hole"), card.names.map((name, at) => /* @__PURE__ */ k("th", { key: at, scope: "col", title: name, "data-own": at === seat }, /* @__PURE__ */ k("bdi", null, name))))), /* @__PURE__ */ k("tbody", null, card.scores.map((scores, at) => row(at + 1, scores))), /* @__PURE__ */ k("tfoot", null, row("Total", card.totals)));
}
function YourSeat({ session }) {
  useFetch(session, "comparison");
  const { comparison } = session.view.kept;
  return /* @__PURE__ */ k(Dialog, { title: "Expert in your seat", shape: "wide", onClose: () => session.open("scorecard") }, /* @__PURE__ */ k("p", { class: "golf-kept-text", role: "status" }, comparison?.verdict ?? "Expert is playing your deals…"), /* @__PURE__ */ k("div", { class: "golf-compared" }, comparison?.cards.map((card) => /* @__PURE__ */ k(Card2, { key: card.title, card, seat: comparison.seat }))));
}

// src/keeping/Past.tsx
function Summary({ match }) {
  const length = match.finished ? counted(match.holes, "hole") : `Hole ${match.hole} of ${match.holes}`;
  return /* @__PURE__ */ k("div", { class: "golf-past-summary" }, /* @__PURE__ */ k("span", { class: "golf-past-seats" }, match.names.map((name, seat) => /* @__PURE__ */ k("span", { key: name, title: `${name}, ${capital(match.levels[seat] ?? "a person")}` }, /* @__PURE__ */ k("bdi", null, name), " ", /* @__PURE__ */ k("b", null, points(match.totals[seat] ?? 0)), match.winners.includes(name) && /* @__PURE__ */ k("span", { class: "golf-winner" }, "Won")))), /* @__PURE__ */ k("span", { class: "golf-kept-quiet" }, [length, day(match.saved), match.kind].join(" · ")));
}
function Resume({ session: { view, send } }) {
  const match = view.kept.resume;
  return match && /* @__PURE__ */ k("div", { class: "golf-past golf-resume" }, /* @__PURE__ */ k(Summary, { match }), /* @__PURE__ */ k(Button, { label: "Resume", onPress: () => send({ type: "handle", verb: "resume", id: match.id }) }));
}
function Past({ session, archive, page, turn, leave }) {
  const [doomed, setDoomed] = s2(null);
  const expectFile = useDownload(session);
  function handle(verb, id) {
    if (verb === "export") expectFile();
    if (verb === "resume") leave({ type: "handle", verb, id });
    else session.send({ type: "handle", verb, id });
  }
  function exportAll() {
    expectFile();
    session.send({ type: "fetch", what: "results" });
  }
  if (!archive.matches.length && !page) return /* @__PURE__ */ k("p", { class: "golf-kept-empty" }, "No match has been played yet.");
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("ul", { class: "golf-kept-list" }, archive.matches.map((match) => {
    const { id } = match;
    const verb = match.finished ? "review" : "resume";
    const asking = doomed === id;
    return /* @__PURE__ */ k("li", { key: id, class: "golf-past" }, /* @__PURE__ */ k(Summary, { match }), /* @__PURE__ */ k("span", { class: "golf-kept-buttons" }, asking ? /* @__PURE__ */ k(Button, { label: "Delete for good", onPress: () => handle("delete", id) }) : /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Button, { label: capital(verb), onPress: () => handle(verb, id) }), /* @__PURE__ */ k(Button, { label: "Export", onPress: () => handle("export", id) })), /* @__PURE__ */ k(Button, { label: asking ? "Keep" : "Delete", onPress: () => setDoomed(asking ? null : id) })));
  })), /* @__PURE__ */ k("div", { class: "golf-kept-buttons" }, /* @__PURE__ */ k(Button, { label: "Export all results", onPress: exportAll }), (page > 0 || archive.older) && /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Button, { label: "Newer", disabled: !page, onPress: () => turn(page - 1) }), /* @__PURE__ */ k(Button, { label: "Older", disabled: !archive.older, onPress: () => turn(page + 1) }))));
}

// src/keeping/Trend.tsx
function Trend({ trend, lost }) {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last) return null;
  const top = Math.ceil(5 * Math.max(0.2, ...trend.map((point) => point.lost))) / 5;
  const x3 = (at) => 100 * (at + 0.5) / trend.length;
  const y2 = (value) => 100 - 100 * value / top;
  const told = `From ${first.lost.toFixed(2)} on ${day(first.ended)} to ${last.lost.toFixed(2)} on ${day(last.ended)}`;
  return /* @__PURE__ */ k("figure", { class: "golf-trend" }, /* @__PURE__ */ k("figcaption", null, /* @__PURE__ */ k("b", null, "Points lost per decision"), " ", /* @__PURE__ */ k("span", { class: "golf-kept-quiet" }, lost?.toFixed(2), " in all, ", last.lost.toFixed(2), " lately. Lower is better.")), /* @__PURE__ */ k("div", { class: "golf-trend-plot", role: "img", "aria-label": told }, [0, top / 2, top].map((value) => /* @__PURE__ */ k("small", { key: value, style: { top: `${y2(value)}%` } }, value.toFixed(1))), /* @__PURE__ */ k("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, /* @__PURE__ */ k("path", { class: "golf-trend-grid", d: "M0 0h100M0 50h100M0 100h100" }), /* @__PURE__ */ k("path", { d: `M${trend.map((point, at) => [x3(at), y2(point.lost)]).join(" ")}` })), trend.map((point, at) => /* @__PURE__ */ k(
    "i",
    {
      key: at,
      style: { left: `${x3(at)}%`, top: `${y2(point.lost)}%` },
      title: `${point.lost.toFixed(2)}: ${counted(point.matches, "match", "matches")}, ${day(point.ended)}`
    }
  ))), /* @__PURE__ */ k("div", { class: "golf-trend-days golf-kept-quiet" }, /* @__PURE__ */ k("span", null, day(first.ended)), /* @__PURE__ */ k("span", null, day(last.ended))));
}

// src/keeping/Statistics.tsx
var TABS = ["Results", "Past matches", "Mistakes"].map((label) => ({ value: label, label }));
var FIGURES2 = [
  ["matches", "Matches"],
  ["wins", "Wins"],
  ["streak", "Streak"],
  ["best_streak", "Best streak"],
  ["average_hole", "Average hole"],
  ["best_hole", "Best hole"],
  ["best_match", "Best match"]
];
var OPENING = {
  tab: "Results",
  asked: { type: "browse", player: null, kind: null, page: 0, themes: false, grade: true }
};
function Results2({ archive: { overall, tables, trend, lost } }) {
  if (!overall) return /* @__PURE__ */ k("p", { class: "golf-kept-empty" }, "No finished match of this kind yet.");
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("dl", { class: "golf-kept-tiles golf-cloth" }, FIGURES2.map(([key, label]) => /* @__PURE__ */ k("div", { key }, /* @__PURE__ */ k("dt", null, label), /* @__PURE__ */ k("dd", null, overall[key])))), /* @__PURE__ */ k(Trend, { trend, lost }), /* @__PURE__ */ k("div", { class: "golf-scores-scroll golf-kept-scroll", tabIndex: 0, "data-scrolls": true }, /* @__PURE__ */ k("table", { class: "golf-kept-table", "aria-label": "By level and table size" }, /* @__PURE__ */ k("thead", null, /* @__PURE__ */ k("tr", null, /* @__PURE__ */ k("th", { scope: "col" }, "Against"), FIGURES2.map(([key, label]) => /* @__PURE__ */ k("th", { key, scope: "col" }, label)))), /* @__PURE__ */ k("tbody", null, tables.map((tally) => /* @__PURE__ */ k("tr", { key: tally.label }, /* @__PURE__ */ k("th", { scope: "row" }, tally.label), FIGURES2.map(([key]) => /* @__PURE__ */ k("td", { key }, tally[key]))))))));
}
function Mistakes({ archive: { themes }, practise }) {
  if (!themes) return null;
  if (!themes.length) return /* @__PURE__ */ k("p", { class: "golf-kept-empty" }, "No mistakes yet. They are gathered from finished matches.");
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { class: "golf-past" }, /* @__PURE__ */ k("p", { class: "golf-past-summary golf-kept-quiet" }, "Ten at a time. Those you get wrong come back first."), /* @__PURE__ */ k(Button, { look: "primary", label: "Practise all themes", onPress: () => practise(null) })), /* @__PURE__ */ k("div", { class: "golf-themes" }, themes.map(({ theme, label, mistakes, due }) => /* @__PURE__ */ k("button", { key: theme, type: "button", class: "golf-button", "data-look": "plain", onClick: () => practise(theme) }, label, " ", /* @__PURE__ */ k("span", { class: "golf-kept-quiet" }, counted(mistakes, "mistake"), ", ", due.toLocaleString(), " due")))));
}
function Statistics({ session }) {
  const { send, open, close, view } = session;
  const { archive, storing } = view.kept;
  const { tab, asked } = session.browsing ?? OPENING;
  const setAsked = (asked2) => open("statistics", { tab, asked: asked2 });
  const leave = useFetch(session);
  d2(() => void (storing && send(asked)), [asked]);
  const practise = (theme) => send({ type: "practise", player: archive?.player ?? null, theme });
  const show = (tab2) => open("statistics", { tab: tab2, asked: tab2 === "Mistakes" && !asked.themes ? { ...asked, themes: true } : asked });
  return /* @__PURE__ */ k(Dialog, { title: "Statistics", shape: "wide", onClose: close }, /* @__PURE__ */ k("div", { class: "golf-archive" }, /* @__PURE__ */ k("div", { class: "golf-archive-bar" }, /* @__PURE__ */ k(Options, { label: "Show", value: tab, options: TABS, onChange: show }), archive && tab === "Results" && /* @__PURE__ */ k(
    "select",
    {
      class: "golf-field",
      "aria-label": "Matches counted",
      value: asked.kind ?? archive.kind,
      onChange: ({ currentTarget }) => setAsked({ ...asked, kind: currentTarget.value })
    },
    archive.kinds.map(({ value, label }) => /* @__PURE__ */ k("option", { key: value, value }, label))
  ), archive?.players.some((name) => name !== view.progress.player) && tab !== "Past matches" && /* @__PURE__ */ k(
    "select",
    {
      class: "golf-field",
      "aria-label": "Player",
      value: asked.player ?? archive.player ?? "",
      onChange: ({ currentTarget }) => setAsked({ ...asked, player: currentTarget.value, kind: null })
    },
    archive.players.map((name) => /* @__PURE__ */ k("option", { key: name, value: name }, name))
  )), !storing && /* @__PURE__ */ k("p", { class: "golf-kept-empty" }, "This table was made with store=False, so it keeps nothing."), archive && tab === "Results" && /* @__PURE__ */ k(Results2, { archive }), archive && tab === "Mistakes" && /* @__PURE__ */ k(Mistakes, { archive, practise }), archive && tab === "Past matches" && /* @__PURE__ */ k(
    Past,
    {
      session,
      leave,
      archive,
      page: asked.page,
      turn: (page) => setAsked({ ...asked, page })
    }
  ), !!archive?.ungraded && /* @__PURE__ */ k("p", { class: "golf-kept-quiet" }, "Grading your decisions: ", counted(archive.ungraded, "match", "matches"), " to go.")));
}

// src/progress/Players.tsx
function Players({ session: { view, send, close } }) {
  const { player, page } = view.progress;
  const field = _2(null);
  const before = _2(player);
  const fault = useFault("player");
  d2(() => void (player !== before.current && close()), [player]);
  function become(name = field.current?.value ?? "") {
    send({ type: "become", name });
    if (name.trim().toLowerCase() === player.toLowerCase()) close();
  }
  return /* @__PURE__ */ k(Dialog, { title: "Who is playing?", onClose: close }, /* @__PURE__ */ k("div", { class: "golf-kept-buttons golf-players" }, page?.players.map((name) => /* @__PURE__ */ k(Button, { key: name, look: name === player ? "primary" : "plain", label: name, onPress: () => become(name) }))), /* @__PURE__ */ k("div", { class: "golf-new-player" }, /* @__PURE__ */ k(
    "input",
    {
      ...fault.marks,
      ref: field,
      class: "golf-field",
      "aria-label": "A new player's name",
      placeholder: "A new player's name",
      onKeyDown: ({ key }) => key === "Enter" && become()
    }
  ), /* @__PURE__ */ k(Button, { label: "Add", onPress: () => become() })), fault.note, /* @__PURE__ */ k("p", { class: "golf-dialog-note" }, "Lessons, puzzles and the next match count for this player."));
}

// src/table/HouseRules.tsx
function Naming2({ session: { send }, chosen, saved }) {
  const [name, setName] = s2("");
  const fault = useFault("rules name");
  const save = () => send({ type: "namerules", name, rules: rulesText(chosen) });
  function saveOnEnter(event) {
    if (event.key !== "Enter") return;
    event.stopPropagation();
    save();
  }
  if (saved)
    return /* @__PURE__ */ k(Button, { label: `Forget ${saved}`, onPress: () => send({ type: "namerules", name: saved, rules: null }) });
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { class: "golf-form-seat" }, /* @__PURE__ */ k(
    "input",
    {
      ...fault.marks,
      class: "golf-field",
      "aria-label": "A name for these rules",
      placeholder: "A name for these rules",
      value: name,
      onInput: ({ currentTarget }) => setName(currentTarget.value),
      onKeyDown: saveOnEnter
    }
  ), /* @__PURE__ */ k(Button, { label: "Save rules", onPress: save })), fault.note);
}
function HouseRules({ session, chosen, onChange }) {
  const { form } = session.view;
  const { game, changed, saved } = describe(form, chosen);
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k(
    Options,
    {
      label: "Game",
      value: saved ?? game,
      options: form.games.map((value) => ({ value, label: value.name })),
      onChange: (picked) => picked && onChange(gameRules(form, picked))
    }
  ), /* @__PURE__ */ k("details", { class: "golf-house" }, /* @__PURE__ */ k("summary", null, "House rules ", /* @__PURE__ */ k("span", { class: "golf-house-about" }, changed.length ? `${changed.length} on` : "none")), form.rules.filter(({ layout }) => !layout || layout === chosen.layout).map(({ name, label, about, options }) => /* @__PURE__ */ k("label", { key: name, class: "golf-house-rule", "data-on": changed.includes(name) }, /* @__PURE__ */ k("span", null, /* @__PURE__ */ k("b", null, label), " ", /* @__PURE__ */ k("span", { class: "golf-house-about" }, about)), /* @__PURE__ */ k(
    "select",
    {
      class: "golf-field",
      value: chosen[name],
      onChange: ({ currentTarget: { value } }) => onChange({ ...chosen, [name]: value })
    },
    options.map(({ value, label: label2 }) => /* @__PURE__ */ k("option", { key: label2, value: `${value}` }, label2))
  ))), (saved || changed.length > 0) && /* @__PURE__ */ k(Naming2, { session, chosen, saved: saved?.name })));
}

// src/table/seats.ts
var person2 = (name) => ({ name, level: null });
var computer = (level) => ({ name: "", level });
var isPerson = (seat) => seat.level === null;
function newPerson(seats, number) {
  const name = `Player ${number}`;
  return seats.some((seat) => seat.name.trim() === name) ? newPerson(seats, number + 1) : person2(name);
}
var modeOf = (seats) => Math.min(seats.filter(isPerson).length, 2);
function seatsFor(mode, names) {
  const name = names.find((each) => each.trim() && each !== "You" && !/^Player \d+$/.test(each));
  if (mode === 0) return [computer("expert"), computer("hard")];
  if (mode === 1) return [person2(name ?? "You"), ...Array(3).fill(computer("standard"))];
  return [person2(name ?? "Player 1"), person2("Player 2")];
}

// src/table/SeatList.tsx
var PERSON = "person";
function SeatRow({ number, seat, seats, levels, onChange, onRemove }) {
  const fault = useFault(`name ${number}`);
  return /* @__PURE__ */ k($, null, /* @__PURE__ */ k("div", { class: "golf-form-seat" }, /* @__PURE__ */ k(
    "select",
    {
      class: "golf-field",
      "aria-label": `Seat ${number}`,
      value: seat.level ?? PERSON,
      onChange: ({ currentTarget: { value } }) => onChange(value === PERSON ? newPerson(seats, number) : computer(value))
    },
    /* @__PURE__ */ k("option", { value: PERSON }, "Person"),
    levels.map((level) => /* @__PURE__ */ k("option", { key: level, value: level }, capital(level), " computer"))
  ), isPerson(seat) && /* @__PURE__ */ k(
    "input",
    {
      ...fault.marks,
      class: "golf-field",
      "aria-label": `Name in seat ${number}`,
      value: seat.name,
      onInput: ({ currentTarget }) => onChange(person2(currentTarget.value))
    }
  ), /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "close",
      label: `Remove seat ${number}`,
      disabled: !onRemove,
      onPress: () => onRemove?.()
    }
  )), fault.note);
}
function SeatList({ form, seats, onChange }) {
  const added = seats.at(-1)?.level;
  return /* @__PURE__ */ k("div", { class: "golf-form-seats" }, seats.map((seat, at) => /* @__PURE__ */ k(
    SeatRow,
    {
      key: at,
      number: at + 1,
      seat,
      seats,
      levels: form.levels,
      onChange: (changed) => onChange(seats.with(at, changed)),
      onRemove: seats.length > 2 ? () => onChange(seats.toSpliced(at, 1)) : void 0
    }
  )), seats.length < form.most_seats && /* @__PURE__ */ k(
    Button,
    {
      icon: "plus",
      label: "Add a player",
      onPress: () => onChange([...seats, added ? computer(added) : newPerson(seats, seats.length + 1)])
    }
  ));
}

// src/real/RealSetup.tsx
function RealSetup({ session }) {
  const { view, shown, decision, send, close } = session;
  const { form } = view;
  const last = view.real && shown?.step.board.seats.map(({ name, level }) => ({ name, level }));
  const { player } = view.progress;
  const [seats, setSeats] = s2(last || [person2(player), person2(player === "Player 2" ? "Player 1" : "Player 2")]);
  const [holes, setHoles] = s2(form.holes);
  const [rules, setRules] = s2(rulesOf(form));
  const start = () => send({ type: "startreal", decision, seats, holes, rules: rulesText(rules) });
  return /* @__PURE__ */ k(Dialog, { title: "Real cards", onClose: close, footer: /* @__PURE__ */ k(Button, { look: "primary", label: "Start", onPress: start }) }, /* @__PURE__ */ k("div", { class: "golf-form" }, /* @__PURE__ */ k("p", { class: "golf-real-about" }, "Play with your own deck, and tap each card's rank as it is shown. The table keeps score, and can review the match. List the players in the order of play."), /* @__PURE__ */ k(SeatList, { form, seats, onChange: setSeats }), /* @__PURE__ */ k(
    Options,
    {
      label: "Holes",
      value: holes,
      options: form.hole_choices.map((value) => ({ value, label: `${value}` })),
      onChange: setHoles
    }
  ), /* @__PURE__ */ k(HouseRules, { session, chosen: rules, onChange: setRules }), /* @__PURE__ */ k(LeavingNote, { session })));
}

// src/table/Help.tsx
function HowToPlay({ session }) {
  const { game, layout, values, house_rules, steps } = session.view.help;
  return /* @__PURE__ */ k(Dialog, { title: "How to play", shape: "wide", onClose: session.close }, /* @__PURE__ */ k("p", { class: "golf-help-text" }, /* @__PURE__ */ k("b", null, game, " Golf."), " ", layout, ", and want the ", /* @__PURE__ */ k("b", null, "lowest"), " total. Nobody may look at a face-down card."), /* @__PURE__ */ k("div", { class: "golf-values" }, values.map(({ cards, worth }) => /* @__PURE__ */ k("div", { key: worth, class: "golf-value" }, /* @__PURE__ */ k("span", { class: "golf-value-cards", role: "img", "aria-label": cards.map(spokenCard).join(", ") }, cards.map((card) => /* @__PURE__ */ k(Card, { key: card, card }))), worth))), house_rules.length > 0 && /* @__PURE__ */ k("ul", { class: "golf-help-text golf-help-steps golf-help-house", "aria-label": "House rules at this table" }, house_rules.map(({ name, label, text }) => /* @__PURE__ */ k("li", { key: name }, /* @__PURE__ */ k("b", null, label, "."), " ", text))), /* @__PURE__ */ k("ol", { class: "golf-help-text golf-help-steps" }, steps.map(({ lead, rest }) => /* @__PURE__ */ k("li", { key: lead }, /* @__PURE__ */ k("b", null, lead), rest))), /* @__PURE__ */ k("p", { class: "golf-help-text" }, "Whatever you can click has a yellow edge. If in doubt, ask for a hint. The game and its house rules are chosen on the new-match form."));
}
var REAL_KEYS = [
  [["a", "2 to 10", "j", "q", "k", "*"], "Name a card, while the pad is lit; * is a joker"],
  [["c"], "Correct a card"]
];
function KeyList({ session }) {
  const piles = PILE_KEYS[setting(session.view, "key_layout")];
  const rows = [
    [piles?.stock ?? [], "Draw from the stock"],
    [piles?.pile ?? [], "Take the pile's card, discard on it, or pass"],
    [[`1 to ${session.study.board?.seats[0]?.cards.length ?? 6}`], "Choose one of your cards"],
    [["k"], "Knock, where the rules allow it"],
    [["arrows"], "Move among your cards"],
    [["enter", "space"], "Choose that card, or go on to the next hole"],
    ...session.view.real ? REAL_KEYS : [],
    [["u"], "Undo"],
    [["h", "b"], "More of the hint, and back"],
    [["i"], "Open or close the inspector"],
    [[",", "."], "Inspect the move before, or after"],
    [["esc"], "Close a panel"],
    [[setting(session.view, "panic_key")], "Intermission: hide the game, and bring it back"],
    [["esc twice"], "The same, over this window only"],
    [["?"], "List the keys"]
  ];
  return /* @__PURE__ */ k(Dialog, { title: "Keys", onClose: session.close }, /* @__PURE__ */ k("dl", { class: "golf-keys" }, rows.map(([keys, does]) => /* @__PURE__ */ k("div", { key: does }, /* @__PURE__ */ k("dt", null, keys.map((key) => /* @__PURE__ */ k("kbd", { key }, capital(key)))), /* @__PURE__ */ k("dd", null, does)))));
}

// src/table/MatchForm.tsx
var MODES = [
  { value: 1, label: "Computer" },
  { value: 2, label: "Friends" },
  { value: 0, label: "Watch" }
];
function MatchForm({ session }) {
  const { view, decision, send, close } = session;
  const { form } = view;
  const [seats, setSeats] = s2(form.seats);
  const [holes, setHoles] = s2(form.holes);
  const [rules, setRules] = s2(rulesOf(form));
  const left = _2(/* @__PURE__ */ new Map()).current;
  const deal = () => send({ type: "start", decision, seats, holes, rules: rulesText(rules) });
  function switchTo(mode) {
    left.set(modeOf(seats), seats);
    const names = [seats, ...left.values()].flatMap((each) => each.filter(isPerson).map(({ name }) => name));
    setSeats(left.get(mode) ?? seatsFor(mode, names));
  }
  function dealOnEnter({ key, repeat, isComposing, target }) {
    if (key === "Enter" && !repeat && !isComposing && target.matches("input")) deal();
  }
  return /* @__PURE__ */ k(Dialog, { title: "New match", footer: /* @__PURE__ */ k(Button, { look: "primary", label: "Deal", onPress: deal }), onClose: close }, /* @__PURE__ */ k("div", { class: "golf-form", onKeyDown: dealOnEnter }, /* @__PURE__ */ k(Resume, { session }), /* @__PURE__ */ k(Options, { label: "Play", value: modeOf(seats), options: MODES, onChange: switchTo }), /* @__PURE__ */ k("div", { class: "golf-options" }, /* @__PURE__ */ k("span", { class: "golf-options-label" }, "Seats"), /* @__PURE__ */ k(SeatList, { form, seats, onChange: setSeats })), /* @__PURE__ */ k(
    Options,
    {
      label: "Holes",
      value: holes,
      options: form.hole_choices.map((value) => ({ value, label: `${value}` })),
      onChange: setHoles
    }
  ), /* @__PURE__ */ k(HouseRules, { session, chosen: rules, onChange: setRules }), /* @__PURE__ */ k(LeavingNote, { session })));
}

// src/table/Menu.tsx
function Menu({ session }) {
  const { view, open, close, send, prompt, command } = session;
  function closeAnd(action) {
    close();
    send(action);
  }
  const act2 = (action) => () => closeAnd(action);
  const dealt = !view.real;
  const items = {
    ...view.room.role === "host" && {
      Home: act2({ type: "go", to: "home" }),
      "New match": "form",
      Share: "share",
      "Real cards": "real",
      "Replay this deal": dealt && (() => replay(session)),
      "Today's deal": () => playToday(session),
      "Copy deal details": dealt && "copy",
      "Play a deal code": "code",
      Progress: act2({ type: "track", what: "open" }),
      Statistics: "statistics",
      Review: act2({ type: "open", what: "review" }),
      Puzzles: act2({ type: "open", what: "puzzles" }),
      "Study a position": "position",
      "Save as lesson": () => command("save_lesson")
    },
    Scorecard: "scorecard",
    "Move log": "log",
    "Table settings": "settings",
    "How to play": "help",
    Keys: "keys"
  };
  return /* @__PURE__ */ k(Dialog, { title: "Menu", shape: "menu", onClose: close }, Object.entries(items).map(
    ([label, does]) => does && /* @__PURE__ */ k(
      Button,
      {
        key: label,
        look: "item",
        label,
        disabled: label === "Review" && !prompt,
        onPress: typeof does === "string" ? () => open(does) : does
      }
    )
  ));
}

// src/table/Scorecard.tsx
function Hands({ board, scores }) {
  return /* @__PURE__ */ k("div", { class: "golf-hands", style: { "--golf-across": board.seats.flatMap((seat) => seat.columns).length } }, board.seats.map((seat, index) => /* @__PURE__ */ k("div", { key: index, class: "golf-hand" }, /* @__PURE__ */ k("span", { class: "golf-hand-head" }, /* @__PURE__ */ k("bdi", { class: "golf-score-name" }, seat.name), /* @__PURE__ */ k("b", null, points(scores[index] ?? 0))), /* @__PURE__ */ k(Layout, { seat, index }), /* @__PURE__ */ k(Extras, { seat }))));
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
    /* @__PURE__ */ k("div", { ref: scroller, class: "golf-scores-scroll", tabIndex: 0, "data-scrolls": true }, /* @__PURE__ */ k("table", { class: "golf-scores", "aria-label": "Scores hole by hole" }, /* @__PURE__ */ k("thead", null, /* @__PURE__ */ k("tr", null, /* @__PURE__ */ k("th", { scope: "col" }, "Hole"), holes.map((at) => /* @__PURE__ */ k("th", { key: at, scope: "col" }, at + 1)), /* @__PURE__ */ k("th", { scope: "col" }, "Total"))), /* @__PURE__ */ k("tbody", null, board.seats.map((seat, index) => /* @__PURE__ */ k("tr", { key: index }, /* @__PURE__ */ k("th", { scope: "row" }, /* @__PURE__ */ k("span", { class: "golf-scores-player" }, /* @__PURE__ */ k("bdi", { class: "golf-score-name" }, seat.name), winners.includes(index) && /* @__PURE__ */ k("span", { class: "golf-winner" }, "Winner"))), holes.map((at) => {
      const score = scores[at]?.[index];
      return /* @__PURE__ */ k("td", { key: at, "data-latest": at === scores.length - 1 }, score !== void 0 && points(score));
    }), /* @__PURE__ */ k("td", null, points(seat.total)))))))
  );
}
function Scorecard({ session }) {
  const { shown, prompt, close } = session;
  if (!shown) return null;
  const { board } = shown.step;
  const finished = board.scored && prompt;
  const scores = shown.match.scores.slice(0, board.scored ? board.hole : board.hole - 1);
  const winners = finished ? shown.match.winners : [];
  const canDealAgain = winners.length > 0 && !session.view.real && session.view.room.role === "host";
  const mayStudy = !session.view.homework.withheld.includes("inspector");
  const footer = finished && /* @__PURE__ */ k($, null, mayStudy && /* @__PURE__ */ k(Button, { label: "Review", onPress: () => session.send({ type: "open", what: "review" }) }), mayStudy && /* @__PURE__ */ k(Button, { label: "Save as lesson", onPress: () => session.command("save_lesson") }), canDealAgain && /* @__PURE__ */ k(Button, { label: "Expert in your seat", onPress: () => session.open("yourSeat") }), canDealAgain && /* @__PURE__ */ k(Button, { label: "Replay this deal", onPress: () => session.command("replay") }), /* @__PURE__ */ k(GoOn, { session }));
  return /* @__PURE__ */ k(Dialog, { title: finished ? spokenLine(prompt.status) : "Scorecard", shape: "wide", footer, onClose: close }, finished && prompt.early_ending && /* @__PURE__ */ k("p", { class: "golf-dialog-text" }, prompt.early_ending), board.scored && /* @__PURE__ */ k(Hands, { board, scores: scores.at(-1) ?? [] }), /* @__PURE__ */ k(Holes, { board, scores, winners }), winners.length > 0 && /* @__PURE__ */ k(MatchHandicaps, { session }));
}

// src/room/Share.tsx
function Share({ room: room2, send, close, about, children }) {
  const { askForLinks } = T2(HostContext);
  const [links, setLinks] = s2([]);
  const [name, setName] = s2();
  const guest = room2.guests.find((each) => each.name === name) ?? room2.guests[0];
  const link = links.find((each) => each.name === guest?.name);
  const ask = (what) => () => send({ type: "invite", what, name: guest?.name ?? "" });
  d2(() => {
    setLinks([]);
    return room2.is_open ? askForLinks?.(setLinks) : void 0;
  }, [room2.edition, JSON.stringify(room2.guests.map(({ name: name2 }) => name2))]);
  const footer = /* @__PURE__ */ k($, null, guest && /* @__PURE__ */ k(Button, { label: "Stop sharing", onPress: ask("close") }), !room2.on_network && /* @__PURE__ */ k(Button, { look: "primary", label: "Open to the local network", onPress: ask("open") }));
  return /* @__PURE__ */ k(Dialog, { title: "Share", shape: "wide", footer: !room2.obstacle && footer, onClose: close }, /* @__PURE__ */ k("p", { class: "golf-share-note" }, room2.obstacle ?? (room2.on_network ? "Open to the local network over plain HTTP. Guests need the same Wi-Fi, and only a browser." : `${guest ? "These links work on this computer only. " : ""}Sharing opens this table to the local network over plain HTTP, which is not encrypted: do it on a network that you trust. Guests need a link, and see only their own view.`)), guest && /* @__PURE__ */ k("div", { class: "golf-share" }, /* @__PURE__ */ k("img", { src: link?.qr, alt: "QR code of the link" }), /* @__PURE__ */ k("div", null, /* @__PURE__ */ k(
    Options,
    {
      label: "Link",
      value: guest.name,
      options: room2.guests.map(({ name: name2, here }) => ({
        value: name2,
        label: `${name2 ?? "Watchers"}${here ? " ✓" : ""}`
      })),
      onChange: setName
    }
  ), /* @__PURE__ */ k(Copyable, { link: link?.address ?? "", label: `Link for ${guest.name ?? "watchers"}` }), /* @__PURE__ */ k("div", { class: "golf-share-row" }, about(guest, link), /* @__PURE__ */ k(Button, { label: "New link", onPress: ask("renew") })), children)));
}

// src/table/ShareTable.tsx
var HINTS = [
  { value: "forbid_hints", label: "No" },
  { value: "allow_hints", label: "Yes" }
];
function ShareTable({ session: { view, send, close } }) {
  const about = ({ name, here, joined }) => /* @__PURE__ */ k($, null, /* @__PURE__ */ k("p", { class: "golf-share-note" }, name === null ? `${here} watching.` : here ? "Here." : joined ? "Away just now." : "You play this seat until they join."), name !== null && view.match && /* @__PURE__ */ k(Button, { label: "Hand to a computer", onPress: () => send({ type: "invite", what: "hand_over", name }) }));
  return /* @__PURE__ */ k(Share, { room: view.room, send, close, about }, /* @__PURE__ */ k(
    Options,
    {
      label: "Hints for guests",
      value: HINTS[+view.room.hints]?.value,
      options: HINTS,
      onChange: (what) => what && send({ type: "invite", what, name: "" })
    }
  ));
}

// src/table/panels.tsx
function Settings({ session: { view, send, close } }) {
  return /* @__PURE__ */ k(Dialog, { title: "Table settings", onClose: close, footer: /* @__PURE__ */ k(Button, { look: "primary", label: "Done", onPress: close }) }, view.settings.map(({ name, ...shown }) => /* @__PURE__ */ k(Options, { key: name, ...shown, onChange: (value) => send({ type: "configure", name, value }) })));
}
function Log({ session }) {
  return /* @__PURE__ */ k(Dialog, { title: "Move log", onClose: session.close }, /* @__PURE__ */ k(MoveLog, { session }));
}
var PANELS = {
  menu: Menu,
  form: MatchForm,
  leaving: Leaving,
  position: StudyPosition,
  real: RealSetup,
  settings: Settings,
  log: Log,
  scorecard: Scorecard,
  help: HowToPlay,
  keys: KeyList,
  picker: Picker,
  copy: CopyDeal,
  code: PlayCode,
  statistics: Statistics,
  players: Players,
  yourSeat: YourSeat,
  share: ShareTable
};

// src/table/Toolbar.tsx
function Toolbar({ session }) {
  const { shown, prompt, playback, command, open } = session;
  if (!shown) {
    return /* @__PURE__ */ k("div", { class: "golf-toolbar" }, /* @__PURE__ */ k(Button, { look: "tool", icon: "home", label: "Home", onPress: () => session.send({ type: "go", to: "home" }) }));
  }
  const { hole, holes } = session.study.board ?? shown.step.board;
  const { playing, withheld } = session.view.homework;
  return /* @__PURE__ */ k("div", { class: "golf-toolbar" }, playing !== null && /* @__PURE__ */ k(
    Button,
    {
      look: "icon",
      icon: "back",
      label: "Back to the assignment",
      onPress: () => session.send({ type: "assigned", name: playing, parts: true })
    }
  ), /* @__PURE__ */ k("span", { class: "golf-toolbar-hole" }, /* @__PURE__ */ k(Icon, { name: "flag" }), /* @__PURE__ */ k("span", null, "Hole", " ", /* @__PURE__ */ k("span", null, hole, " of ", holes))), /* @__PURE__ */ k(KeyboardNote, null), shown.match.watching ? /* @__PURE__ */ k($, null, /* @__PURE__ */ k(
    Button,
    {
      look: "tool",
      icon: playback.paused ? "play" : "pause",
      label: playback.paused ? "Play" : "Pause",
      onPress: () => playback.setPaused(!playback.paused)
    }
  ), /* @__PURE__ */ k(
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
  )) : /* @__PURE__ */ k($, null, !withheld.includes("undo") && /* @__PURE__ */ k(
    Button,
    {
      look: "tool",
      icon: "undo",
      label: "Undo",
      repeats: true,
      disabled: !shown.match.prompt.can_undo,
      onPress: () => command("undo")
    }
  ), !withheld.includes("hints") && /* @__PURE__ */ k(
    Button,
    {
      look: "tool",
      icon: "hint",
      label: "Hint",
      disabled: !prompt?.choices.length,
      onPress: () => session.study.consult("more")
    }
  )), !withheld.includes("inspector") && /* @__PURE__ */ k(
    Button,
    {
      look: "tool",
      icon: "inspect",
      label: session.study.inspector ? "Hide scores" : "Inspect",
      onPress: session.study.toggle
    }
  ), session.view.room.guests.length > 0 && /* @__PURE__ */ k(Button, { look: "icon", icon: "share", label: "Sharing", onPress: () => open("share") }), /* @__PURE__ */ k(Button, { look: "tool", icon: "scores", label: "Scorecard", onPress: () => open("scorecard") }), /* @__PURE__ */ k(Switches, { session }), /* @__PURE__ */ k(Button, { look: "tool", icon: "menu", label: "Menu", onPress: () => open("menu") }));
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

// src/company/acting.ts
var ACT_MS = 1150;
function pose(transform, from, to) {
  return [
    { transform: "none", offset: 0 },
    { transform: "none", offset: Math.max(0, from - 0.2) },
    { transform, offset: from },
    { transform, offset: to },
    { transform: "none", offset: Math.min(1, to + 0.2) },
    { transform: "none", offset: 1 }
  ].map((frame) => ({ ...frame, easing: "ease-in-out" }));
}
var STEP_FORWARD = pose("scale(1.13)", 0.2, 0.8);
var BEND = pose("scale(1.04, 0.74)", 0.42, 0.6);
var NOD = pose("translateY(15px)", 0.42, 0.6);
var BLOW = pose("rotate(-12deg) scale(1.15)", 0.2, 0.7);
var FLOURISH = [0, -6, 5, -4, 3, 0].map((turn) => ({
  transform: `rotate(${turn}deg) scale(${turn ? 1.14 : 1})`,
  easing: "ease-in-out"
}));
function act(root, { pairs, out }, delay, pace) {
  if (pace === 0 || reducedMotion()) return [];
  const move = (within, part, frames) => [...within?.querySelectorAll(part) ?? []].map((each) => each.animate(frames, { delay, duration: ACT_MS * pace }));
  const bows = pairs.flatMap(({ seat, column }) => [column + 1, column + 4].map((slot) => findPlace(root, slotPlace(seat, slot)))).flatMap((place) => [
    ...move(place, ".golf-card-front", STEP_FORWARD),
    ...move(place, ".golf-performer-trunk", BEND),
    ...move(place, ".golf-performer-head", NOD)
  ]);
  const flourish = out === null ? [] : move(root, `.golf-board [data-seat="${out}"] .golf-banner`, FLOURISH);
  const acts = [...bows, ...flourish];
  return acts.length ? [...acts, ...move(root, ".golf-herald", BLOW)] : [];
}

// src/company/cues.ts
var NO_CUES = { pairs: [], out: null, reveal: false };
function pairRank(board, seat, column) {
  const { columns, cards } = board.seats[seat] ?? {};
  const card = columns?.[column]?.pair && cards?.[column];
  return card ? readCard(card).rank : null;
}
function findCues(seen, passed) {
  const before = passed.findLast(({ kind }) => kind === "deal" || kind === "undo")?.board ?? seen;
  const step = passed.at(-1);
  if (!before || !step) return NO_CUES;
  const { board } = step;
  const pairs = board.seats.flatMap(
    ({ columns }, seat) => columns.flatMap((_3, column) => {
      const rank = pairRank(board, seat, column);
      return rank && rank !== pairRank(before, seat, column) ? [{ seat, column, rank }] : [];
    })
  );
  const out = board.last_turn && !before.last_turn ? board.seats.findIndex((seat) => seat.out) : null;
  return { pairs, out, reveal: step.kind === "reveal" };
}

// src/table/useCompany.ts
function useCompany(root, playback, onStage) {
  const { step, pace } = playback;
  const seen = _2(void 0);
  const cues = A2(() => playback.animate ? findCues(seen.current, playback.passed) : NO_CUES, [step]);
  d2(() => {
    seen.current = step?.board;
    if (root.current && step && onStage)
      playback.accompany(act(root.current, cues, TIMES[step.kind].flight * pace, pace));
  }, [step]);
  return cues;
}

// src/sound/instruments.ts
function envelope(context, at, attack, end, level) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + attack);
  node.gain.linearRampToValueAtTime(level * 0.6, (at + attack + 2 * end) / 3).linearRampToValueAtTime(0, end);
  node.connect(context.destination);
  return node;
}
function brass(context, at, length, frequency) {
  const bell = new BiquadFilterNode(context, { type: "lowpass", Q: 2 });
  bell.frequency.setValueAtTime(frequency, at).linearRampToValueAtTime(frequency * 6, at + 0.05);
  bell.frequency.linearRampToValueAtTime(frequency * 3.5, at + length);
  bell.connect(envelope(context, at, 0.025, at + length, 0.05));
  for (const detune of [-4, 4]) {
    const lips = new OscillatorNode(context, { type: "sawtooth", frequency });
    lips.detune.setValueAtTime(detune - 60, at).linearRampToValueAtTime(detune, at + 0.04);
    lips.connect(bell);
    lips.start(at);
    lips.stop(at + length);
  }
}
function rustle(context, at, length, frequency, attack) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  samples.set(samples.map((_3, index) => (Math.random() * 2 - 1) * (1 - index / samples.length)));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 })).connect(envelope(context, at, attack, at + length, 0.16));
  source.start(at);
}
var CALL = [
  [0, 0.1, 392],
  [0.12, 0.1, 523.25],
  [0.24, 0.1, 659.25],
  [0.36, 0.22, 783.99],
  [0.6, 0.1, 659.25],
  [0.72, 0.45, 783.99]
];
var trumpet = (context) => {
  for (const [at, length, frequency] of CALL) brass(context, context.currentTime + at, length, frequency);
};
var slide = (context) => rustle(context, context.currentTime, 0.16, 2200, 0.05);
var flick = (context) => rustle(context, context.currentTime, 0.06, 3200, 4e-3);
var lay = (context) => {
  slide(context);
  rustle(context, context.currentTime + 0.17, 0.07, 650, 3e-3);
};
var riffle = (context) => {
  for (let card = 0; card < 8; card++)
    rustle(context, context.currentTime + card * 0.05, 0.05, 2400 + card * 90, 4e-3);
};

// src/sound/speaker.ts
var quietly = () => {
};
var Speaker = class {
  context;
  waiting = [];
  /** Call this from a click or a key press: browsers let audio start only then. */
  wake() {
    try {
      this.context ??= new AudioContext();
    } catch {
      return;
    }
    this.resume();
  }
  /** Sounds that find the context still starting wait for it, the latest only, so that none pile up. */
  play(sounds) {
    if (!this.context) return;
    this.waiting = sounds;
    if (this.context.state === "running") this.flush();
    else this.resume();
  }
  /** Stop in mid-note, until `resume`. */
  suspend() {
    this.context?.suspend().catch(quietly);
  }
  resume() {
    this.context?.resume().then(() => this.flush(), quietly);
  }
  close() {
    this.context?.close().catch(quietly);
    this.context = void 0;
    this.waiting = [];
  }
  flush() {
    for (const sound of this.waiting.splice(0)) if (this.context) sound(this.context);
  }
};

// src/table/useSound.ts
var SOUNDS = {
  deal: [trumpet, riffle],
  flip: [flick],
  stock: [slide],
  pile: [slide],
  swap: [lay],
  discard: [lay],
  undo: [slide],
  reveal: [riffle]
};
function useSound(root, playback, on, resting) {
  const [speaker] = s2(() => new Speaker());
  const touched = _2(false);
  d2(() => {
    if (resting) return speaker.suspend();
    const wake = () => on && touched.current && speaker.wake();
    const listening = new AbortController();
    const touch = () => {
      touched.current = true;
      wake();
    };
    for (const type of ["click", "keydown"]) {
      root.current?.addEventListener(type, touch, { capture: true, signal: listening.signal });
    }
    wake();
    return () => listening.abort();
  }, [on, resting]);
  d2(() => () => speaker.close(), [on]);
  d2(() => {
    const kinds = playback.passed.map((step) => step.kind);
    const kind = kinds.includes("deal") ? "deal" : kinds.findLast((each) => each in SOUNDS);
    if (kind && playback.animate && !resting) speaker.play(SOUNDS[kind] ?? []);
  }, [playback.step]);
}

// src/table/Table.tsx
var FOR_ONE_DECISION = ["form", "real", "code", "copy", "yourSeat", "leaving", "position"];
function press(session, root, key) {
  const { shown, prompt, study } = session;
  if (session.view.home) {
    const leaves = key === "escape" && !!(session.view.home.course ?? session.view.progress.page);
    if (leaves) session.send({ type: "go", to: "home" });
    return leaves;
  }
  if (study.board && studyKey(session, key)) return true;
  if (!shown || !study.board) return false;
  const seat = study.board.turn ?? study.board.bottom;
  const place = placeForKey(key, setting(session.view, "key_layout"), seat);
  if (place) {
    const choice = study.overlay.choices?.find((each) => each.place === place);
    if (choice) study.overlay.onChoose?.(choice);
  } else if (key === "u") {
    if (shown.match.prompt.can_undo) session.command("undo");
  } else if (key === "enter" && prompt?.can_go_on) session.command("go_on");
  else if (key === "?") session.open("keys");
  else return moveFocus(root, key, seat);
  return true;
}
function sceneOf({ view: { desk, home, homework, progress, real, study: aids }, study: { board } }) {
  if (desk)
    return desk.drill ? `${desk.drill.title} ${desk.drill.at}` : desk.report ? `review ${!desk.report.moment}` : "grading";
  if (homework.page) return `assignment ${homework.page.study?.title} ${homework.page.study?.at}`;
  if (home) return progress.page ? "progress" : home.course ? "course" : "home";
  const seats = board?.seats.map(({ name, level, columns, cards }) => [name, level, columns.length, cards.length]);
  return JSON.stringify([seats, board?.house_rules, !aids.inspector, !real]);
}
function Table({ kernel }) {
  useStore(kernel);
  const { send } = kernel;
  const view = withPendingSettings(kernel.view, kernel.pending);
  const root = _2(null);
  const intermission = useIntermission(root, setting(view, "panic_key"));
  const playback = usePlayback(root, view.match, setting(view, "speed"), intermission.resting);
  const cues = useCompany(root, playback, setting(view, "faces") === "company");
  useSound(root, playback, setting(view, "sound") === "true", intermission.resting);
  const { step } = playback;
  const shown = view.match && step ? { match: view.match, step } : null;
  const prompt = shown && !playback.busy ? shown.match.prompt : null;
  const decision = view.match?.steps.at(-1)?.id ?? 0;
  const choose = useChooser(kernel, decision, prompt);
  const [opened, setOpened] = s2(null);
  const [scoreSeen, setScoreSeen] = s2(0);
  const asked = opened && (!FOR_ONE_DECISION.includes(opened.name) || opened.decision === decision) ? opened.name : null;
  const scoreIsDue = !view.home && step?.kind === "score" && step.id !== scoreSeen;
  const panel = view.desk ? null : asked ?? (scoreIsDue ? "scorecard" : null);
  const review = useReview(root, view, kernel, exitFrom(view, send, opened?.browsing?.tab));
  const covered = Boolean(panel || view.desk || view.home && shown);
  d2(() => covered ? playback.freeze() : void 0, [covered]);
  const host = T2(HostContext);
  const expectFile = useDownload({ view });
  const table = {
    view,
    playback,
    shown,
    prompt,
    decision,
    send,
    choose,
    hide: intermission.begin,
    command(name) {
      if (name === "save_lesson" && host.downloadsLessons) expectFile();
      setOpened(null);
      send({ type: "command", decision, name });
    },
    leave(label, go) {
      setOpened(view.match?.under_way ? { name: "leaving", decision, leaving: { label, go } } : null);
      if (!view.match?.under_way) go();
    },
    leaving: opened?.leaving,
    browsing: opened?.browsing,
    open: (name, browsing) => setOpened({ name, decision, browsing }),
    close() {
      setOpened(null);
      if (scoreIsDue) setScoreSeen(step.id);
    }
  };
  const study = useStudy(root, table);
  const session = { ...table, study };
  const onTableKey = useRealKeys(root, session, kernel, (key) => !!root.current && press(session, root.current, key));
  const assignmentKeys = _2(null);
  function onKey(key) {
    if (view.desk) return review.onKey(key);
    if (!panel && view.homework.page) return assignmentKeys.current?.(key) ?? false;
    if (!panel) return onTableKey(key.toLowerCase());
    if (key === "Escape") session.close();
    else if (key === "Enter" && panel === "scorecard" && prompt?.can_go_on) session.command("go_on");
    else return false;
    return true;
  }
  const Panel = panel && PANELS[panel];
  const real = !view.home && !study.inspector && view.real;
  const ready = !kernel.waiting && !playback.busy;
  const lines = study.line ? [study.line] : prompt ? [...playback.said, prompt.status] : playback.said;
  return /* @__PURE__ */ k(
    Frame,
    {
      root,
      label: "Golf table",
      kernel,
      saved: view.kept.storing && !view.kept.warning && view.match?.winners.length === 0,
      settings: view.settings,
      data: { decision, ready },
      scene: sceneOf(session),
      announcement: view.home ? "" : lines.map(spokenLine).join(" "),
      onKey
    },
    review.content ?? /* @__PURE__ */ k("div", { class: view.home ? void 0 : "golf-table", inert: panel !== null }, view.homework.page ? /* @__PURE__ */ k(Assignment, { root, session, page: view.homework.page, keys: assignmentKeys }) : view.home && /* @__PURE__ */ k(Home, { session, home: view.home }), !shown && view.room.role !== "host" && /* @__PURE__ */ k("p", { class: "golf-status" }, "The host has not dealt yet."), real && /* @__PURE__ */ k(RealTable, { session, real }), !view.home && !real && study.board && /* @__PURE__ */ k($, null, /* @__PURE__ */ k(Toolbar, { session }), /* @__PURE__ */ k(Board, { board: study.board, cues: study.inspector?.board ? void 0 : cues, ...study.overlay }), /* @__PURE__ */ k(Rail, { session }), /* @__PURE__ */ k(Side, { session }))),
    /* @__PURE__ */ k(StoreWarning, { session }),
    Panel && /* @__PURE__ */ k(Panel, { session }),
    intermission.reach && /* @__PURE__ */ k(
      Cover,
      {
        screen: setting(view, "intermission"),
        fullScreen: intermission.reach === "screen" && setting(view, "full_screen") === "true",
        onClose: intermission.end
      }
    )
  );
}

// src/widgets/table.tsx
var mount = defineMount(Table);
var table_default = defineWidget(Table);
export {
  table_default as default,
  mount
};
