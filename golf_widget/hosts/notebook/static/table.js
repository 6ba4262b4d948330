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

// src/kernel/mount.tsx
function defineMount(Root) {
  return (el, transport, host) => {
    const kernel = new Connection(transport);
    J(
      /* @__PURE__ */ a3(HostContext.Provider, { value: host, children: /* @__PURE__ */ a3(Root, { kernel }) }),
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
function Performer({ person: person3, costume, role }) {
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
  const hands = role.arms.map(([, , x3, y3]) => [`M${x3} ${y3}h.01`, person3.skin, 8]);
  const head = (shapes) => /* @__PURE__ */ a3("g", { class: "golf-performer-head", children: /* @__PURE__ */ a3("g", { transform: `rotate(${role.tilt} 50 70)`, children: draw(shapes) }) });
  return /* @__PURE__ */ a3("g", { class: "golf-performer", children: [
    draw([...costume.cape ?? [], ...legs]),
    /* @__PURE__ */ a3("g", { class: "golf-performer-trunk", children: [
      head(person3.behind),
      draw([...arms, ...costume.body, ...costume.collar, ...role.props, ...hands]),
      head([...person3.head, ...role.hat])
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
  const [across2, down] = [to.x + to.width / 2 - x3, to.y + to.height / 2 - y3];
  const length = Math.hypot(across2, down) || 1;
  const [cos, sin] = [across2 / length, down / length];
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
  function press2() {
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
function withPendingSettings(view, pending) {
  const changes = pending.filter((action) => action.type === "configure");
  const settings = view.settings.map((each) => ({
    ...each,
    value: changes.findLast(({ name }) => name === each.name)?.value ?? each.value
  }));
  return { ...view, settings };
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
function makeRoom(root) {
  const fit = Number(root.style.getPropertyValue("--golf-fit"));
  if (!fit) return;
  shrink(root, fit);
  if (root.contains(focused(root))) bringIntoView(root);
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
  function press2(pressed, { detail }) {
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
      /* @__PURE__ */ a3("table", { ref: grid, class: "golf-map-cells", role: "grid", "aria-label": map.title, style: box, children: /* @__PURE__ */ a3("tbody", { children: map.rows.map((row, down) => /* @__PURE__ */ a3("tr", { children: row.map((each, across2) => /* @__PURE__ */ a3("td", { children: /* @__PURE__ */ a3(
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
          onKeyDown: (event) => step(event, down, across2),
          onClick: (event) => press2(each, event)
        }
      ) }, across2)) }, down)) }) })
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
  function press2(key) {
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
    if (!panel) return press2(key.toLowerCase());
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
function Picker({ session: { study, decision, send, close } }) {
  const place = study.picking;
  const onPick = (card) => send({ type: "edit", decision, place, card });
  return /* @__PURE__ */ a3(CardPicker, { editor: study.inspector?.editor, ...{ place, onPick, close } });
}
function CardPicker({ editor, place, onPick, close }) {
  const { suits = [], unseen = [] } = editor ?? {};
  const deck = suits.flat();
  function pick2(card) {
    onPick(card);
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
function Figures({ figures: figures2 }) {
  return /* @__PURE__ */ a3("dl", { class: "golf-move-figures", children: figures2.map(({ label, value, means }) => /* @__PURE__ */ a3("div", { children: [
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
  const { view, node, tool, send, press: press2, command, pickUp } = analysing;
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
    return /* @__PURE__ */ a3(Button, { look: "primary", icon: "die", label: "Turn them up", onPress: () => press2("turn_up") });
  const offered = buttonChoice(view.choices);
  return offered ? /* @__PURE__ */ a3(Button, { look: "primary", label: offered.label, onPress: () => send({ type: "trymove", node, move: offered.move }) }) : null;
}
function Status({ analysing }) {
  return /* @__PURE__ */ a3("div", { class: "golf-status", children: [
    /* @__PURE__ */ a3("p", { class: "golf-status-line", children: /* @__PURE__ */ a3(Sentence, { line: statusOf(analysing) }) }),
    /* @__PURE__ */ a3(StatusButtons, { analysing })
  ] });
}
function Steps({ analysing: { view, send, press: press2 } }) {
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
        onPress: () => press2("promote")
      }
    ),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "trash",
        label: "Delete from here",
        disabled: !view.can_delete,
        onPress: () => press2("delete")
      }
    )
  ] });
}

// src/shell/wording.ts
function day(time) {
  return new Date(time).toLocaleDateString(void 0, { day: "numeric", month: "short", year: "numeric" });
}
function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

// src/chart/Drawing.tsx
function Drawing({ svg, name = "golf-drawing" }) {
  return /* @__PURE__ */ a3("span", { class: name, dangerouslySetInnerHTML: { __html: svg } });
}
function Trend({ svg, label, points: points2 }) {
  const [first, last] = [points2[0], points2.at(-1)];
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-trend-plot", role: "img", "aria-label": label, children: [
      /* @__PURE__ */ a3(Drawing, { svg }),
      points2.map(({ tip, ended }, at) => /* @__PURE__ */ a3("i", { title: `${tip}, ${day(ended)}` }, at))
    ] }),
    first && last && /* @__PURE__ */ a3("div", { class: "golf-trend-days golf-kept-quiet", children: [
      /* @__PURE__ */ a3("span", { children: day(first.ended) }),
      /* @__PURE__ */ a3("span", { children: day(last.ended) })
    ] })
  ] });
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
  const { view, node, tool, send, press: press2, command, open, pickUp } = analysing;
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
    enter: () => view.can_turn_up && press2("turn_up")
  };
  if (name) press2(name);
  else if (others[key]) others[key]();
  else return cursorKey(key, send);
  return true;
}

// src/real/useRealKeys.ts
var RANK_KEYS2 = { 0: "10", t: "10", "*": JOKER };
var KNOCK_KEY = "n";
function rankOf(key) {
  return RANK_KEYS2[key] ?? (/^[2-9ajqk]$/.test(key) ? key.toUpperCase() : void 0);
}
function usesPad({ view, study }) {
  return view.real !== null && !view.home && !study.inspector;
}
function realKey(session, root, key) {
  const { shown, send } = session;
  const { real } = session.view;
  if (!real || !shown || !usesPad(session)) return false;
  const rank = rankOf(key);
  if (key === "c" || key === "escape" && real.named) {
    send({ type: "listnamed", hole: real.named ? null : shown.step.board.hole });
  } else if (rank && (real.asking || real.named)) root?.querySelector(`[data-rank="${rank}"]`)?.click();
  else if (real.confirming && key === "enter") send({ type: "tap", card: null });
  else return real.named !== null || real.asking && key === "1" || key === "k";
  return true;
}
function useRealKeys(root, session, kernel, usual) {
  const typed = _2([]);
  const atTable = (key) => key === KNOCK_KEY && usesPad(session) ? "k" : key;
  const press2 = (key) => realKey(session, root.current, key) || usual(atTable(key));
  d2(() => {
    while (!kernel.waiting && typed.current.length) press2(typed.current.shift() ?? "");
  });
  return (key) => {
    if (!session.view.real || !kernel.waiting || !/^[\w*]$/.test(key)) return press2(key);
    typed.current.push(key);
    return true;
  };
}

// src/table/Help.tsx
function HowToPlay({ session }) {
  const { game, layout, values, house_rules, steps } = session.view.help;
  return /* @__PURE__ */ a3(Dialog, { title: "How to play", shape: "wide", onClose: session.close, children: [
    /* @__PURE__ */ a3("p", { class: "golf-help-text", children: [
      /* @__PURE__ */ a3("b", { children: [
        game,
        " Golf."
      ] }),
      " ",
      layout,
      ", and want the ",
      /* @__PURE__ */ a3("b", { children: "lowest" }),
      " total. Nobody may look at a face-down card."
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-values", children: values.map(({ cards, worth }) => /* @__PURE__ */ a3("div", { class: "golf-value", children: [
      /* @__PURE__ */ a3("span", { class: "golf-value-cards", role: "img", "aria-label": cards.map(spokenCard).join(", "), children: cards.map((card) => /* @__PURE__ */ a3(Card, { card }, card)) }),
      worth
    ] }, worth)) }),
    house_rules.length > 0 && /* @__PURE__ */ a3("ul", { class: "golf-help-text golf-help-steps golf-help-house", "aria-label": "House rules at this table", children: house_rules.map(({ name, label, text }) => /* @__PURE__ */ a3("li", { children: [
      /* @__PURE__ */ a3("b", { children: [
        label,
        "."
      ] }),
      " ",
      text
    ] }, name)) }),
    /* @__PURE__ */ a3("ol", { class: "golf-help-text golf-help-steps", children: steps.map(({ lead, rest }) => /* @__PURE__ */ a3("li", { children: [
      /* @__PURE__ */ a3("b", { children: lead }),
      rest
    ] }, lead)) }),
    /* @__PURE__ */ a3("p", { class: "golf-help-text", children: "Whatever you can click has a yellow edge. If in doubt, ask for a hint. The game and its house rules are chosen on the new-match form." })
  ] });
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
    [[usesPad(session) ? KNOCK_KEY : "k"], "Knock, where the rules allow it"],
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
  return /* @__PURE__ */ a3(KeysDialog, { rows, close: session.close });
}
function KeysDialog({ rows, close }) {
  return /* @__PURE__ */ a3(Dialog, { title: "Keys", onClose: close, children: /* @__PURE__ */ a3("dl", { class: "golf-keys", children: rows.map(([keys, does]) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("dt", { children: keys.map((key) => /* @__PURE__ */ a3("kbd", { children: capital(key) }, key)) }),
    /* @__PURE__ */ a3("dd", { children: does })
  ] }, does)) }) });
}

// src/analysis/panels.tsx
function Menu({ analysing, expectFile }) {
  const { view, command, press: press2, open } = analysing;
  const item = (label, act2, disabled = false) => /* @__PURE__ */ a3(
    Button,
    {
      look: "item",
      label,
      disabled,
      onPress: () => {
        open(null);
        act2();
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
    item("Expert's notes", () => press2("add_notes")),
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
function RulesName({ session: { send }, chosen, saved }) {
  const [name, setName] = s2("");
  const fault = useFault("rules name");
  const taken = useFault("rules taken");
  const save = (replace = false) => send({ type: "namerules", name, rules: rulesText(chosen), replace });
  function saveOnEnter(event) {
    if (event.key !== "Enter") return;
    event.stopPropagation();
    save();
  }
  if (saved)
    return /* @__PURE__ */ a3(
      Button,
      {
        label: `Forget ${saved}`,
        onPress: () => send({ type: "namerules", name: saved, rules: null, replace: false })
      }
    );
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-form-seat", children: [
      /* @__PURE__ */ a3(
        "input",
        {
          ...fault.marks,
          ...taken.marks,
          class: "golf-field",
          "aria-label": "A name for these rules",
          placeholder: "A name for these rules",
          value: name,
          onInput: ({ currentTarget }) => setName(currentTarget.value),
          onKeyDown: saveOnEnter
        }
      ),
      /* @__PURE__ */ a3(Button, { label: "Save rules", onPress: () => save() })
    ] }),
    fault.note,
    taken.note && /* @__PURE__ */ a3("div", { class: "golf-house-taken", children: [
      taken.note,
      /* @__PURE__ */ a3(Button, { label: "Replace", onPress: () => save(true) })
    ] })
  ] });
}
function HouseRules({ session, chosen, onChange }) {
  const { form } = session.view;
  const { changed, saved } = describe(form, chosen);
  return /* @__PURE__ */ a3(RuleChoices, { ...{ form, chosen, onChange }, children: (saved || changed.length > 0) && /* @__PURE__ */ a3(RulesName, { session, chosen, saved: saved?.name }) });
}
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

// src/company/acting.ts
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
  const move = (within2, part, frames) => [...within2?.querySelectorAll(part) ?? []].map((each) => each.animate(frames, { delay, duration: ACT_MS * pace }));
  const bows = pairs.flatMap(({ seat, column }) => [column + 1, column + 4].map((slot) => findPlace(root, slotPlace(seat, slot)))).flatMap((place) => [
    ...move(place, ".golf-card-front", STEP_FORWARD),
    ...move(place, ".golf-performer-trunk", BEND),
    ...move(place, ".golf-performer-head", NOD)
  ]);
  const flourish = out === null ? [] : move(root, `.golf-board [data-seat="${out}"] .golf-banner`, FLOURISH);
  const acts = [...bows, ...flourish];
  return acts.length ? [...acts, ...move(root, ".golf-herald", BLOW)] : [];
}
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

// src/homework/Assignments.tsx
function Assignments({ session: { view, send } }) {
  const { listed: listed2 } = view.homework;
  if (!listed2.length) return null;
  return /* @__PURE__ */ a3("div", { class: "golf-assigned", children: listed2.map(({ name, title }) => /* @__PURE__ */ a3("button", { type: "button", onClick: singleClick(() => send({ type: "assigned", name, parts: true })), children: [
    /* @__PURE__ */ a3(Icon, { name: "edit" }),
    /* @__PURE__ */ a3("span", { children: [
      /* @__PURE__ */ a3("small", { children: "Assignment" }),
      " ",
      /* @__PURE__ */ a3("b", { children: title })
    ] }),
    /* @__PURE__ */ a3(Icon, { name: "forward" })
  ] }, name)) });
}

// src/learn/Course.tsx
function Course({ session: { send }, course: { lessons, last } }) {
  const done = lessons.filter((entry) => entry.done).length;
  const next = lessons.find((entry) => !entry.done)?.name;
  return /* @__PURE__ */ a3("div", { class: "golf-course", children: [
    /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
      /* @__PURE__ */ a3(Button, { look: "tool", icon: "back", label: "Home", onPress: () => send({ type: "go", to: "home" }) }),
      /* @__PURE__ */ a3("h2", { class: "golf-course-title", children: "Learn" }),
      /* @__PURE__ */ a3("span", { class: "golf-course-count", children: done ? `${done} of ${lessons.length} done` : `${lessons.length} lessons` })
    ] }),
    /* @__PURE__ */ a3("ol", { class: "golf-course-list golf-cloth", children: lessons.map(({ name, title, done: done2, part }, at) => [
      part && /* @__PURE__ */ a3("li", { class: "golf-course-part", children: part }, part),
      /* @__PURE__ */ a3("li", { children: /* @__PURE__ */ a3(
        "button",
        {
          type: "button",
          class: "golf-course-lesson",
          "data-done": done2,
          "aria-current": name === (last ?? next) || void 0,
          onClick: singleClick(() => send({ type: "learn", name, resume: false })),
          children: [
            /* @__PURE__ */ a3("span", { class: "golf-course-number", children: done2 ? /* @__PURE__ */ a3(Icon, { name: "tick" }) : at + 1 }),
            title,
            done2 && /* @__PURE__ */ a3("span", { class: "golf-unseen", children: ", done" })
          ]
        }
      ) }, name)
    ]) })
  ] });
}
function nextLesson({ lessons, last }, send) {
  const next = lessons[lessons.findIndex(({ name }) => name === last) + 1];
  return next && { label: "Next lesson", press: () => send({ type: "learn", name: next.name, resume: false }) };
}

// src/progress/Scale.tsx
function MatchHandicaps({ session: { view, send } }) {
  const found = view.progress.after_match;
  d2(() => void (found || send({ type: "assess" })), []);
  if (!found?.expected) return null;
  return /* @__PURE__ */ a3("section", { class: "golf-match-handicaps", "aria-label": "Handicap", children: [
    /* @__PURE__ */ a3("p", { class: "golf-kept-text", children: [
      /* @__PURE__ */ a3("b", { children: "Handicap in this match" }),
      " ",
      /* @__PURE__ */ a3("span", { class: "golf-kept-quiet", children: found.people.length < found.expected ? "Working it out…" : found.meaning })
    ] }),
    /* @__PURE__ */ a3(Scale, { people: found.people, levels: found.levels })
  ] });
}
function Scale({ people, levels }) {
  const worst = (among) => Math.max(...among.map(({ points: points2 }) => points2));
  const top = 1.08 * Math.min(worst([...levels, ...people]), levels.length ? 1.5 * worst(levels) : Infinity);
  const along = (points2) => `${100 * Math.min(Math.max(points2, 0), top) / top}%`;
  const ordered = [...levels].sort((one, other) => one.points - other.points);
  return /* @__PURE__ */ a3("div", { class: "golf-scale", children: [
    people.map((own) => /* @__PURE__ */ a3("div", { class: "golf-scale-row", children: [
      /* @__PURE__ */ a3("span", { class: "golf-scale-name", children: [
        /* @__PURE__ */ a3("bdi", { children: own.name }),
        " ",
        /* @__PURE__ */ a3(HandicapFigure, { ...own })
      ] }),
      /* @__PURE__ */ a3("span", { class: "golf-scale-track", "aria-hidden": "true", children: [
        /* @__PURE__ */ a3(
          "s",
          {
            style: { left: along(own.points - own.error), right: `calc(100% - ${along(own.points + own.error)})` }
          }
        ),
        /* @__PURE__ */ a3("i", { style: { left: along(own.points) } })
      ] })
    ] }, own.name)),
    /* @__PURE__ */ a3("div", { class: "golf-scale-levels", children: ordered.map(({ label, points: points2 }, at) => /* @__PURE__ */ a3("small", { style: { left: along(points2) }, "data-lower": at % 2 === 1, children: [
      label,
      " ",
      points2
    ] }, label)) })
  ] });
}
function HandicapFigure({ points: points2, doubt }) {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("b", { children: Math.round(points2) }),
    " ",
    /* @__PURE__ */ a3("span", { class: "golf-handicap-doubt", children: doubt })
  ] });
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
  return useSaving(view.store.download);
}

// src/progress/Transfer.tsx
var [MOST_PACKED, MOST_READ] = [9e6, 25e7];
var TOO_LARGE = "That file is too large to import here. In Python, use Store().import_progress(path).";
function Transfer({ session }) {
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
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("span", { class: "golf-progress-note", role: "status", children: refusal ?? view.progress.note }),
    /* @__PURE__ */ a3(Button, { look: "link", label: "Export", onPress: save }),
    /* @__PURE__ */ a3(Button, { look: "link", label: "Import", onPress: () => picker.current?.click() }),
    /* @__PURE__ */ a3("input", { ref: picker, type: "file", hidden: true, onChange: load })
  ] });
}
async function pack(file) {
  const gzipped = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(gzipped);
  });
}

// src/progress/ProgressPage.tsx
function ProgressPage({ session, page }) {
  const { view, send, open } = session;
  return /* @__PURE__ */ a3("div", { class: "golf-progress", children: [
    /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
      /* @__PURE__ */ a3(Button, { look: "tool", icon: "back", label: "Home", onPress: () => send({ type: "go", to: "home" }) }),
      /* @__PURE__ */ a3("h2", { class: "golf-course-title", children: "Progress" }),
      /* @__PURE__ */ a3(Name, { class: "golf-progress-player", name: view.progress.player }),
      /* @__PURE__ */ a3(Button, { look: "tool", icon: "edit", label: "Change player", onPress: () => open("players") })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-progress-page golf-cloth", children: [
      /* @__PURE__ */ a3("div", { class: "golf-play-card", "data-area": "practise", children: [
        /* @__PURE__ */ a3("div", { class: "golf-play-about", children: [
          /* @__PURE__ */ a3("b", { children: "Your next ten minutes" }),
          /* @__PURE__ */ a3("ol", { children: page.plan.map((step) => /* @__PURE__ */ a3("li", { children: step }, step)) })
        ] }),
        /* @__PURE__ */ a3(
          Button,
          {
            look: "primary",
            icon: "play",
            label: "Practise",
            onPress: () => send({ type: "track", what: "practise" })
          }
        )
      ] }),
      /* @__PURE__ */ a3(Handicap, { page }),
      /* @__PURE__ */ a3(PuzzlesAndLessons, { session, page }),
      /* @__PURE__ */ a3(Costs, { costs: page.costs })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-home-links", children: [
      /* @__PURE__ */ a3(Button, { look: "link", label: "Statistics and past matches", onPress: () => open("statistics") }),
      /* @__PURE__ */ a3(Transfer, { session })
    ] })
  ] });
}
function Handicap({ page }) {
  const { handicap, basis, ungraded } = page;
  const waiting = ungraded > 0 && `Grading ${counted(ungraded, "match", "matches")}…`;
  return /* @__PURE__ */ a3("section", { class: "golf-progress-card", "data-area": "handicap", "aria-label": "Handicap", children: [
    /* @__PURE__ */ a3("h3", { children: "Handicap" }),
    handicap && /* @__PURE__ */ a3("p", { class: "golf-progress-figure", children: /* @__PURE__ */ a3(HandicapFigure, { ...handicap }) }),
    /* @__PURE__ */ a3("p", { class: "golf-kept-quiet", children: [
      page.handicap_meaning,
      " ",
      waiting || (handicap ? `${basis} The dots follow your matches, and the shading shows how far off each could be.` : "Finish a match to get yours.")
    ] }),
    /* @__PURE__ */ a3(HandicapChart, { page })
  ] });
}
function HandicapChart({ page: { chart, trend, levels } }) {
  const [first, last] = [trend[0], trend.at(-1)];
  const ends = first && last ? [first, last].map((end) => `${Math.round(end.points)} on ${day(end.ended)}`) : [];
  const beside = levels.map(({ label, points: points3 }) => `${label} ${points3}`).join(", ");
  const points2 = trend.map(({ ended, points: points3, error, matches }) => ({
    ended,
    tip: `${Math.round(points3)}, give or take ${Math.round(error)}: ${counted(matches, "match", "matches")}`
  }));
  return /* @__PURE__ */ a3("div", { class: "golf-handicap-chart", children: /* @__PURE__ */ a3(Trend, { svg: chart, label: `${ends.join(", then ") || "No match yet"}. ${beside}.`, points: points2 }) });
}
function Costs({ costs }) {
  const most = Math.max(...costs.flatMap(({ trend }) => trend));
  return /* @__PURE__ */ a3("section", { class: "golf-progress-card", "data-area": "costs", "aria-label": "Where your points go", children: [
    /* @__PURE__ */ a3("h3", { children: "Where your points go" }),
    /* @__PURE__ */ a3("p", { class: "golf-kept-quiet", children: costs.length ? "Points lost in nine holes by going against each piece of advice. The bars run from your first matches to your latest." : "Each piece of advice that you go against in a match will be listed here, with the points that it lost." }),
    costs.length > 0 && // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    /* @__PURE__ */ a3("ol", { class: "golf-costs", tabIndex: 0, "data-scrolls": true, children: costs.map(({ name, rule, lately, trend }) => /* @__PURE__ */ a3("li", { children: [
      /* @__PURE__ */ a3("span", { title: rule, children: name }),
      /* @__PURE__ */ a3(Bars, { values: trend, most }),
      /* @__PURE__ */ a3("b", { children: lately.toFixed(1) })
    ] }, name)) })
  ] });
}
function PuzzlesAndLessons({ session: { send, open }, page }) {
  const { ratings, lessons, puzzles, solved } = page;
  const rating = ratings.at(-1);
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("section", { class: "golf-progress-card", "data-area": "puzzles", "aria-label": "Puzzle rating", children: [
      /* @__PURE__ */ a3("h3", { children: "Puzzle rating" }),
      /* @__PURE__ */ a3("p", { class: "golf-kept-quiet", children: [
        "Everyone starts at 1200, and 1800 is a hard puzzle.",
        puzzles > 1 && " The bars show yours over time."
      ] }),
      /* @__PURE__ */ a3("p", { class: "golf-progress-figure", children: [
        /* @__PURE__ */ a3("b", { children: rating === void 0 ? "–" : Math.round(rating) }),
        /* @__PURE__ */ a3("span", { class: "golf-kept-quiet", children: puzzles ? `${solved} of ${puzzles} solved` : "Not rated yet" })
      ] }),
      /* @__PURE__ */ a3("div", { class: "golf-progress-foot", children: [
        puzzles > 1 && /* @__PURE__ */ a3(Bars, { values: ratings, least: Math.min(...ratings) - 100, most: Math.max(...ratings) }),
        /* @__PURE__ */ a3(Button, { label: "Puzzles", onPress: () => open("puzzles") })
      ] })
    ] }),
    /* @__PURE__ */ a3("section", { class: "golf-progress-card", "data-area": "lessons", "aria-label": "Lessons", children: [
      /* @__PURE__ */ a3("h3", { children: "Lessons" }),
      /* @__PURE__ */ a3("p", { class: "golf-progress-figure", children: [
        /* @__PURE__ */ a3("b", { children: lessons.filter(Boolean).length }),
        " ",
        /* @__PURE__ */ a3("span", { class: "golf-kept-quiet", children: [
          "of ",
          lessons.length,
          " done"
        ] })
      ] }),
      /* @__PURE__ */ a3("div", { class: "golf-progress-foot", children: [
        /* @__PURE__ */ a3("span", { class: "golf-lesson-dots", "aria-hidden": "true", children: lessons.map((done, at) => /* @__PURE__ */ a3("i", { "data-done": done }, at)) }),
        /* @__PURE__ */ a3(Button, { label: "Learn", onPress: () => send({ type: "go", to: "course" }) })
      ] })
    ] })
  ] });
}
function Bars({ values, least = 0, most }) {
  const told = `Over time: ${values.map((value) => Math.round(value)).join(", ")}`;
  return /* @__PURE__ */ a3("span", { class: "golf-bars", role: "img", "aria-label": told, title: told, children: values.map((value, at) => /* @__PURE__ */ a3("i", { style: { height: `${100 * (value - least) / (most - least)}%` } }, at)) });
}

// src/table/Switches.tsx
function Switches({ session: { view, send, hide } }) {
  const company = setting(view, "faces") === "company";
  const sound = setting(view, "sound") === "true";
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: company ? "spade" : "mask",
        label: company ? "Classic faces" : "Company faces",
        repeats: true,
        onPress: () => send({ type: "configure", name: "faces", value: company ? "classic" : "company" })
      }
    ),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: sound ? "sound" : "muted",
        label: sound ? "Turn sound off" : "Turn sound on",
        repeats: true,
        onPress: () => send({ type: "configure", name: "sound", value: !sound })
      }
    ),
    /* @__PURE__ */ a3(Button, { look: "icon", icon: "curtain", label: "Intermission", onPress: hide })
  ] });
}

// src/home/PlayCard.tsx
var listed = (words) => new Intl.ListFormat("en-GB").format(words);
function PlayCard({ session, way }) {
  const [heading, detail] = describe2(session, way);
  return /* @__PURE__ */ a3("div", { class: "golf-play-card", children: [
    /* @__PURE__ */ a3("p", { class: "golf-play-about", children: [
      /* @__PURE__ */ a3("b", { children: heading }),
      " ",
      /* @__PURE__ */ a3("span", { children: detail })
    ] }),
    /* @__PURE__ */ a3(Button, { look: "primary", icon: "play", label: "Play", onPress: () => session.send({ type: "go", to: "play" }) }),
    /* @__PURE__ */ a3(Button, { label: "New match", onPress: () => session.open("form") })
  ] });
}
function describe2({ view: { form, store }, shown }, way) {
  const standing = (names, totals) => names.map((name, seat) => `${name} ${points(totals[seat] ?? 0)}`).join(" · ");
  if (way === "continue" && shown) {
    const { hole, holes, seats } = shown.step.board;
    const names = seats.map(({ name }) => name);
    const totals = seats.map(({ total }) => total);
    return [`Back to hole ${hole} of ${holes}`, standing(names, totals)];
  }
  if (way === "resume" && store.resume) {
    const { hole, holes, names, totals } = store.resume;
    return [`Resume at hole ${hole} of ${holes}`, standing(names, totals)];
  }
  const { game, changed, saved } = describe(form, rulesOf(form));
  const named = game === form.games[0] ? "" : `${game?.name}, `;
  return [
    lineUp(form),
    `${counted(form.holes, "hole")}, ${saved?.name ?? `${named}${changed.length ? "house" : "standard"} rules`}`
  ];
}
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

// src/table/Leaving.tsx
function leavingText({ view: { store } }) {
  return store.saved ? "The match in play is saved, and you can resume it later." : "The match in play is not being saved, so it will be lost.";
}
function Leaving({ session }) {
  const { leaving, close } = session;
  if (!leaving) return null;
  function go() {
    close();
    leaving?.go();
  }
  return /* @__PURE__ */ a3(
    Question2,
    {
      title: "Leave this match?",
      text: leavingText(session),
      yes: leaving.label,
      no: "Keep playing",
      onYes: go,
      onNo: close
    }
  );
}
function LeavingNote({ session }) {
  return session.view.match?.under_way ? /* @__PURE__ */ a3("p", { class: "golf-dialog-note", children: leavingText(session) }) : null;
}
function playToday({ leave, send, decision }) {
  leave("Deal", () => send({ type: "shared", decision, code: null }));
}
function replay({ leave, command }) {
  leave("Replay", () => command("replay"));
}

// src/home/tiles.tsx
var TILES = [
  {
    label: "Learn",
    about: "Short lessons, from the first hole up",
    Art: () => /* @__PURE__ */ a3(Spread2, { cards: ["9c", "9h"], badge: "0", tone: "pair" }),
    press: ({ send }) => send({ type: "go", to: "course" })
  },
  {
    label: "Puzzles",
    about: "Find the best move, on any theme",
    Art: () => /* @__PURE__ */ a3(Spread2, { cards: ["Jd", null], badge: "?" }),
    press: ({ open }) => open("puzzles")
  },
  {
    label: "Progress",
    about: "How far you have come, and what to practise",
    Art: ChartPicture,
    press: ({ send }) => send({ type: "track", what: "open" })
  },
  {
    label: "Real cards",
    about: "Scores and hints for a game with your own deck",
    Art: () => /* @__PURE__ */ a3(CompanyContext.Provider, { value: false, children: /* @__PURE__ */ a3(Spread2, { cards: [null, null, "Ah"] }) }),
    press: ({ open }) => open("real")
  },
  {
    label: "Analyse",
    about: "Try any line, choose the cards, and write on it",
    Art: () => /* @__PURE__ */ a3(Spread2, { cards: ["3h", "8s", "Qd"], badge: "!?", tone: "mark" }),
    press: ({ send }) => send({ type: "analyse", source: "home" })
  },
  {
    label: "Study a position",
    about: "Type, paste or edit one, and see every move's score",
    Art: () => /* @__PURE__ */ a3(Spread2, { cards: ["4s", "Kd"], badge: "+2.1", tone: "mark" }),
    press: ({ open }) => open("position")
  },
  {
    label: "Today's deal",
    about: "The same cards for everyone, all day",
    Art: () => /* @__PURE__ */ a3(Spread2, { cards: [null, null, null], badge: `${(/* @__PURE__ */ new Date()).getUTCDate()}` }),
    press: playToday
  }
];
function Spread2({ cards, badge, tone }) {
  return /* @__PURE__ */ a3("span", { class: "golf-spread", children: [
    cards.map((card, at) => /* @__PURE__ */ a3("span", { style: { "--golf-turn": at - (cards.length - 1) / 2 }, children: /* @__PURE__ */ a3(Card, { card }) }, at)),
    badge && /* @__PURE__ */ a3("span", { class: "golf-spread-badge", "data-badge": badge, "data-tone": tone })
  ] });
}
function ChartPicture() {
  return /* @__PURE__ */ a3("svg", { class: "golf-tile-chart", viewBox: "0 0 96 72", "aria-hidden": "true", children: [
    /* @__PURE__ */ a3("rect", { x: "2", y: "2", width: "92", height: "68", rx: "6", fill: "#fffefa" }),
    /* @__PURE__ */ a3("path", { d: "M12 20h72M12 38h72M12 56h72", stroke: "#d9d5c3" }),
    /* @__PURE__ */ a3("path", { d: "M14 54l16-12 14 5 18-17 14-4v34H14z", fill: "#7be8a1", opacity: ".45" }),
    /* @__PURE__ */ a3("path", { d: "M14 54l16-12 14 5 18-17 14-4", fill: "none", stroke: "#12693c", "stroke-width": "3.5", "stroke-linejoin": "round" }),
    /* @__PURE__ */ a3("path", { d: "M76 9l14 5-14 5z", fill: "#c8202f" }),
    /* @__PURE__ */ a3("path", { d: "M76 26V8", stroke: "#1b2133", "stroke-width": "2" })
  ] });
}

// src/home/Home.tsx
var FAN = [null, "2d", "Ac", "Qh", "Ks"];
function Home({ session, home }) {
  const { open, view } = session;
  if (view.progress.page) return /* @__PURE__ */ a3(ProgressPage, { session, page: view.progress.page });
  if (view.course) return /* @__PURE__ */ a3(Course, { session, course: view.course });
  return /* @__PURE__ */ a3("div", { class: "golf-home", children: [
    /* @__PURE__ */ a3(FrontPage, { session, home }),
    /* @__PURE__ */ a3("div", { class: "golf-home-links", children: [
      /* @__PURE__ */ a3(Button, { look: "link", label: "How to play", onPress: () => open("help") }),
      /* @__PURE__ */ a3(Button, { look: "link", label: "Play a deal code", onPress: () => open("code") }),
      /* @__PURE__ */ a3(Button, { look: "link", label: "Table settings", onPress: () => open("settings") }),
      /* @__PURE__ */ a3(Switches, { session })
    ] })
  ] });
}
function exitFrom({ home, homework, progress, course }, send, tab) {
  if (tab || !home) return { place: tab ?? "the table" };
  if (homework.page) return { place: "the assignment" };
  if (progress.page) return { place: "Progress" };
  return course ? { place: "the course", onward: nextLesson(course, send) } : { place: "the home screen" };
}
function FrontPage({ session, home }) {
  return /* @__PURE__ */ a3("div", { class: "golf-home-page golf-cloth", children: [
    /* @__PURE__ */ a3("div", { class: "golf-home-title", children: [
      /* @__PURE__ */ a3("div", { class: "golf-fan", "aria-hidden": "true", children: FAN.map((card, at) => /* @__PURE__ */ a3("span", { style: { "--golf-turn": at - 2 }, children: /* @__PURE__ */ a3(Card, { card }) }, card)) }),
      /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3("h2", { class: "golf-home-name", children: "Golf" }),
        /* @__PURE__ */ a3("p", { class: "golf-home-motto", children: "Six cards each. Lowest score wins." })
      ] })
    ] }),
    /* @__PURE__ */ a3(PlayCard, { session, way: home.play }),
    /* @__PURE__ */ a3(Assignments, { session }),
    /* @__PURE__ */ a3("div", { class: "golf-tiles", children: TILES.map(({ label, about, Art, press: press2 }) => /* @__PURE__ */ a3(
      "button",
      {
        type: "button",
        class: "golf-tile",
        "aria-label": label,
        title: about,
        onClick: singleClick(() => press2(session)),
        children: [
          /* @__PURE__ */ a3("span", { class: "golf-tile-art", "aria-hidden": "true", children: /* @__PURE__ */ a3(Art, {}) }),
          /* @__PURE__ */ a3("b", { class: "golf-tile-name", children: label }),
          /* @__PURE__ */ a3("span", { class: "golf-tile-about", children: about })
        ]
      },
      label
    )) })
  ] });
}

// src/homework/Assignment.tsx
var KINDS2 = { lesson: "Lesson", puzzles: "Puzzles", deal: "Deal" };
var MOST_READ2 = 2e6;
function NameForm({ student, sign, goOnFrom }) {
  const picker = _2(null);
  const field = _2(null);
  const fault = useFault("student");
  const press2 = (correct) => sign(field.current?.value ?? "", correct);
  async function load({ currentTarget: input }) {
    const text = await input.files?.[0]?.slice(0, MOST_READ2).text();
    input.value = "";
    if (text !== void 0) goOnFrom(text);
  }
  return /* @__PURE__ */ a3("div", { class: "golf-naming", children: [
    /* @__PURE__ */ a3("label", { children: [
      "Your name",
      /* @__PURE__ */ a3(
        "input",
        {
          ...fault.marks,
          ref: field,
          class: "golf-field",
          autocomplete: "name",
          enterkeyhint: "go",
          onKeyDown: (event) => event.key === "Enter" && student === null && press2(false)
        }
      )
    ] }),
    student !== null && /* @__PURE__ */ a3(Button, { label: "Correct my name", onPress: () => press2(true) }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: student === null ? "Start" : "I am someone else", onPress: () => press2(false) }),
    fault.note,
    /* @__PURE__ */ a3("p", { class: "golf-naming-elsewhere", children: [
      "Began on another device?",
      " ",
      /* @__PURE__ */ a3(Button, { look: "link", label: "Open your hand-in", onPress: () => picker.current?.click() }),
      /* @__PURE__ */ a3("input", { ref: picker, type: "file", hidden: true, onChange: load })
    ] })
  ] });
}
var isDone = ({ done, steps }) => done >= steps;
function OpenPart({ root, session: { view, send }, page, keys, study }) {
  const leave = () => send({ type: "openpart", part: null });
  const back = /* @__PURE__ */ a3(Button, { look: "icon", icon: "close", label: "Back to the assignment", onPress: leave });
  const saves = view.store.storing && !view.store.warning;
  const shown = { study: { ...study, saves, learner: page.student }, settings: view.settings };
  const done = { label: "Done", press: leave };
  const analyse = (ranks = []) => send({ type: "analyse", source: "lesson", ranks });
  const lesson = useLesson(root, shown, (step) => send({ type: "workon", step }), back, done, { analyse });
  keys.current = lesson.onKey;
  return /* @__PURE__ */ a3($, { children: [
    lesson.content,
    /* @__PURE__ */ a3("div", { class: "golf-unseen", "aria-live": "polite", "aria-atomic": "true", children: lesson.announcement })
  ] });
}
function Parts({ parts, open }) {
  const next = open ? parts.findIndex((part) => !isDone(part)) : -1;
  return /* @__PURE__ */ a3("ol", { class: "golf-parts", children: parts.map((part, at) => /* @__PURE__ */ a3("li", { children: /* @__PURE__ */ a3(
    "button",
    {
      type: "button",
      class: "golf-part",
      "data-done": isDone(part),
      disabled: !open,
      "aria-current": at === next || void 0,
      onClick: singleClick(() => open?.(at)),
      children: [
        /* @__PURE__ */ a3("span", { class: "golf-part-number", children: isDone(part) ? /* @__PURE__ */ a3(Icon, { name: "tick" }) : at + 1 }),
        /* @__PURE__ */ a3("span", { children: [
          /* @__PURE__ */ a3("b", { children: part.title }),
          " ",
          /* @__PURE__ */ a3("small", { children: [
            KINDS2[part.kind],
            " · ",
            part.about
          ] })
        ] }),
        /* @__PURE__ */ a3(Icon, { name: "forward" })
      ]
    }
  ) }, at)) });
}
function Overview({ session: { send }, page, keys }) {
  const { student, parts, file } = page;
  const [panel, setPanel] = s2(null);
  const expectFile = useSaving(file);
  const left = parts.filter((part) => !isDone(part)).length;
  const close = () => setPanel(null);
  d2(close, [student, parts.map((part) => part.done).join()]);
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
  const goOnFrom = (text) => send({ type: "goonfrom", text });
  const standing = left ? `${parts.length - left} of ${counted(parts.length, "part")} done.` : "All done. Now hand it in.";
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-assignment", inert: panel !== null, children: [
      /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
        /* @__PURE__ */ a3(Button, { look: "tool", icon: "back", label: "Home", onPress: () => send({ type: "go", to: "home" }) }),
        /* @__PURE__ */ a3("h2", { class: "golf-assignment-title", children: page.title })
      ] }),
      /* @__PURE__ */ a3("div", { class: "golf-assignment-page golf-cloth", children: [
        /* @__PURE__ */ a3("div", { class: "golf-assignment-sheet tex2jax_ignore mathjax_ignore", children: [
          /* @__PURE__ */ a3(Prose, { html: page.html }),
          /* @__PURE__ */ a3("p", { class: "golf-assignment-help", children: page.help }),
          student === null ? /* @__PURE__ */ a3(NameForm, { student: null, sign, goOnFrom }) : /* @__PURE__ */ a3("p", { class: "golf-assignment-student", children: [
            /* @__PURE__ */ a3("bdi", { children: student }),
            /* @__PURE__ */ a3(Button, { look: "link", label: "Not you?", onPress: () => setPanel("name") })
          ] })
        ] }),
        /* @__PURE__ */ a3(Parts, { parts, open: student === null ? void 0 : (part) => send({ type: "openpart", part }) })
      ] }),
      student !== null && /* @__PURE__ */ a3("div", { class: "golf-status", children: [
        /* @__PURE__ */ a3("p", { class: "golf-status-line", "aria-live": "polite", children: file ? `Downloaded ${file.name}. Send that file to your teacher.` : standing }),
        /* @__PURE__ */ a3(
          Button,
          {
            look: left ? "plain" : "primary",
            label: "Hand in",
            onPress: left ? () => setPanel("early") : handIn
          }
        )
      ] })
    ] }),
    panel === "name" && /* @__PURE__ */ a3(Dialog, { title: `This is the work of ${student}`, onClose: close, children: [
      /* @__PURE__ */ a3("p", { class: "golf-dialog-text", children: "Each name keeps its own work on this computer." }),
      /* @__PURE__ */ a3(NameForm, { student, sign, goOnFrom })
    ] }),
    panel === "early" && /* @__PURE__ */ a3(
      Question2,
      {
        title: "Hand in now?",
        text: `${counted(left, "part is", "parts are")} not done. You can go on afterwards, and hand in again.`,
        yes: "Hand in anyway",
        no: "Keep working",
        onYes: handIn,
        onNo: close
      }
    )
  ] });
}
function Assignment(props) {
  const { study } = props.page;
  return study ? /* @__PURE__ */ a3(OpenPart, { ...props, study }, study.title) : /* @__PURE__ */ a3(Overview, { ...props });
}

// src/maps/MapPage.tsx
function MapPage({ page: { map, options, places }, send }) {
  if (!map) return /* @__PURE__ */ a3("p", { class: "golf-inspector-note", children: "The hole is over, so there are no moves." });
  function pick2(at, place) {
    const picked = places.map((each) => each === place ? places[at] ?? "" : each);
    picked[at] = place;
    send({ type: "showmap", places: picked.filter(Boolean) });
  }
  return /* @__PURE__ */ a3(MoveMap, { map, withTable: true, onOpen: (ranks) => send({ type: "opencell", ranks }), children: ["Across", "Down"].map((label, at) => /* @__PURE__ */ a3("label", { children: [
    label,
    /* @__PURE__ */ a3("select", { class: "golf-field", value: places[at] ?? "", onChange: (event) => pick2(at, event.currentTarget.value), children: [
      at > 0 && /* @__PURE__ */ a3("option", { value: "", children: "nothing" }),
      options.map(({ value, label: label2 }) => /* @__PURE__ */ a3("option", { value: `${value}`, children: label2 }, value))
    ] })
  ] }, label)) });
}

// src/shell/CopyLink.tsx
function CopyLink({ kind, text }) {
  const link = T2(HostContext).linkTo?.(kind, text);
  return link ? /* @__PURE__ */ a3(Copyable, { link, label: `Link to this ${kind}` }) : null;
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
  return /* @__PURE__ */ a3("div", { class: "golf-copy-link", children: [
    /* @__PURE__ */ a3(Button, { label: last?.link === link && last.copied ? "Link copied" : "Copy link", onPress: () => copy(link) }),
    /* @__PURE__ */ a3(
      "input",
      {
        class: "golf-field",
        "aria-label": label,
        readOnly: true,
        value: link,
        onFocus: ({ currentTarget }) => currentTarget.select()
      }
    )
  ] });
}

// src/table/MoveLog.tsx
function MoveLog({ session: { view, shown, study, send, close } }) {
  const entries = shown?.match.log.slice(0, shown.step.logged) ?? [];
  const rows = entries.map(({ index, seat, line }, at) => ({
    node: index,
    line,
    opens: seat !== entries[at - 1]?.seat
  }));
  function inspect(index) {
    if (view.room.role === "host") send({ type: "recall", index });
    close();
  }
  return /* @__PURE__ */ a3("div", { class: "golf-log", children: [
    /* @__PURE__ */ a3("h2", { class: "golf-log-title", children: "Moves" }),
    rows.length === 0 ? /* @__PURE__ */ a3("p", { class: "golf-inspector-note", children: "No moves yet." }) : /* @__PURE__ */ a3(MoveList, { label: "Moves this hole", list: { rows, at: study.inspector?.index ?? null }, onPick: inspect, grows: true })
  ] });
}

// src/inspector/Odds.tsx
function Counts({ title, counts }) {
  const total = counts.reduce((sum2, [, count]) => sum2 + count, 0);
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("p", { class: "golf-counts-title", children: [
      /* @__PURE__ */ a3("b", { children: total }),
      " ",
      title
    ] }),
    /* @__PURE__ */ a3("ul", { class: "golf-counts", children: counts.map(([rank, count, copies]) => /* @__PURE__ */ a3("li", { class: "golf-count", "data-gone": count === 0, children: [
      /* @__PURE__ */ a3("b", { class: "golf-count-rank", children: rank }),
      /* @__PURE__ */ a3("span", { class: "golf-count-pips", "aria-hidden": "true", children: Array.from({ length: copies }, (_3, at) => /* @__PURE__ */ a3("i", { "data-left": at < count }, at)) }),
      /* @__PURE__ */ a3("span", { children: [
        count,
        " left"
      ] })
    ] }, rank)) })
  ] });
}
function Unseen({ ranks }) {
  const reshuffled = ranks.some((each) => each.stock !== null);
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(
      Counts,
      {
        title: reshuffled ? "never seen, all face down" : "unseen, face down or in the stock",
        counts: ranks.map((each) => [each.rank, each.unseen, each.copies])
      }
    ),
    reshuffled && /* @__PURE__ */ a3(
      Counts,
      {
        title: "in the reshuffled stock",
        counts: ranks.map((each) => [each.rank, each.stock ?? 0, each.copies])
      }
    )
  ] });
}
function NextCards({ inspector, onPoint }) {
  const cards = inspector.next_cards;
  const [selected, select] = s2(0);
  if (cards.length === 0) return /* @__PURE__ */ a3("p", { class: "golf-inspector-note", children: "This map is for a player with no card in hand." });
  return /* @__PURE__ */ a3("div", { class: "golf-next", children: [
    /* @__PURE__ */ a3("div", { class: "golf-next-row golf-next-head", "aria-hidden": "true", children: [
      /* @__PURE__ */ a3("span", { children: "Draw" }),
      /* @__PURE__ */ a3("span", { children: "Chance" }),
      /* @__PURE__ */ a3("span", { children: "Best reply" }),
      /* @__PURE__ */ a3("span", { children: inspector.next_value })
    ] }),
    /* @__PURE__ */ a3(
      ListBox,
      {
        label: `Each rank, its chance, the best reply and the ${inspector.next_value.toLowerCase()}`,
        selected: Math.min(selected, cards.length - 1),
        onPoint: (at) => {
          if (at !== null) select(at);
          onPoint(at === null ? null : cards[at]?.place ?? null);
        },
        rows: cards.map((card) => /* @__PURE__ */ a3("span", { class: "golf-next-row", children: [
          /* @__PURE__ */ a3("b", { children: card.rank }),
          /* @__PURE__ */ a3("span", { children: card.chance }),
          /* @__PURE__ */ a3("span", { children: /* @__PURE__ */ a3(Sentence, { line: card.reply }) }),
          /* @__PURE__ */ a3("b", { class: "golf-next-value", style: { "--golf-bar": card.bar }, children: card.value })
        ] }, card.rank))
      }
    )
  ] });
}

// src/inspector/Inspector.tsx
var PAGES2 = Object.entries({
  Scores: "How good each move is",
  "Next card": "The best move for each card that might be drawn. It is no peek.",
  Unseen: "The cards that nobody has seen",
  Map: "How the best move changes with the cards",
  Log: "The moves so far"
}).map(([label, tip]) => ({ label, value: label, tip }));
function Page({ session, inspector, page }) {
  const { study } = session;
  if (page === "Log") return /* @__PURE__ */ a3(MoveLog, { session });
  if (study.behind) return /* @__PURE__ */ a3("p", { class: "golf-inspector-note", children: "The scores come when the cards are still." });
  if (page === "Map") return session.view.map && /* @__PURE__ */ a3(MapPage, { page: session.view.map, send: session.send });
  if (page === "Unseen") return /* @__PURE__ */ a3(Unseen, { ranks: inspector.ranks });
  if (!inspector.ranking) return /* @__PURE__ */ a3("p", { class: "golf-inspector-note", children: "The hole is over, so there are no moves." });
  if (page === "Next card") return /* @__PURE__ */ a3(NextCards, { inspector, onPoint: study.pointAt });
  const { send, decision } = session;
  const coach = {
    wonder: inspector.subject === "what_if" ? void 0 : (move, show) => send({ type: "wonder", decision, move, show }),
    compare: (move, against) => send({ type: "wonder", decision, move, show: false, against }),
    lesson: (principle) => send({ type: "takeup", principle, what: "lesson", seat: null })
  };
  return /* @__PURE__ */ a3(Ranking, { ranking: inspector.ranking, selection: study.selection, coach });
}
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
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Button, { look: "icon", icon: "copy", label: "Copy position", disabled, onPress: copy }),
    shown && /* @__PURE__ */ a3("div", { class: "golf-copied", children: [
      /* @__PURE__ */ a3("b", { role: "status", children: shown.copied ? "Copied." : "Select the text to copy it." }),
      /* @__PURE__ */ a3(Button, { look: "icon", icon: "close", label: "Hide the text", onPress: () => setLast(null) }),
      /* @__PURE__ */ a3(
        "textarea",
        {
          readOnly: true,
          "aria-label": "The position as text",
          rows: text.trim().split("\n").length + 1,
          value: text,
          onFocus: ({ currentTarget }) => currentTarget.select()
        }
      ),
      /* @__PURE__ */ a3(CopyLink, { kind: "position", text })
    ] })
  ] });
}
function Controls({ session: { study, send }, inspector }) {
  const { progress, editor, subject } = inspector;
  return /* @__PURE__ */ a3("div", { class: "golf-inspector-controls", children: [
    progress && /* @__PURE__ */ a3("progress", { "aria-label": "Looking deeper", value: progress.done, max: progress.total }),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "back",
        label: "Previous move",
        repeats: true,
        disabled: !inspector.can_step_back,
        onPress: () => study.press("back")
      }
    ),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "forward",
        label: "Next move",
        repeats: true,
        disabled: subject !== "past",
        onPress: () => study.press("forward")
      }
    ),
    /* @__PURE__ */ a3(
      Button,
      {
        label: progress ? "Stop" : "Look deeper",
        tip: progress ? void 0 : "Play each move out many times, for surer figures",
        disabled: !progress && (study.behind || !inspector.can_deepen),
        onPress: () => study.press(progress ? "stop" : "deepen")
      }
    ),
    /* @__PURE__ */ a3(Button, { label: "Analyse", disabled: study.behind, onPress: () => send({ type: "analyse", source: "inspector" }) }),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "edit",
        label: "Edit cards",
        disabled: study.behind,
        onPress: () => study.press(editor ? "stop_editing" : "edit")
      }
    ),
    /* @__PURE__ */ a3(CopyPosition, { text: inspector.text, disabled: study.behind })
  ] });
}
function Inspector({ session, inspector }) {
  const { page, setPage, hint, warning } = session.study;
  y2(() => {
    if (page === "Map" && !session.view.map) session.send({ type: "showmap", places: [] });
    if (page !== "Map" && session.view.map) session.send({ type: "closemap" });
  }, [page]);
  const needsCloth = Boolean(inspector.editor || hint || warning);
  y2(() => void (needsCloth && page === "Map" && setPage("Scores")), [needsCloth]);
  return /* @__PURE__ */ a3("div", { class: "golf-inspector", "data-subject": inspector.subject, children: [
    /* @__PURE__ */ a3(Options, { label: "Inspector", value: page, options: PAGES2, onChange: setPage }),
    /* @__PURE__ */ a3("div", { class: "golf-inspector-page", tabIndex: 0, "data-scrolls": true, children: /* @__PURE__ */ a3(Page, { session, inspector, page }) }),
    /* @__PURE__ */ a3(Controls, { session, inspector })
  ] });
}
function SidePanel({ session }) {
  const { inspector, hint, selection } = session.study;
  return /* @__PURE__ */ a3("div", { class: "golf-side", "data-study": Boolean(inspector || hint?.ranking), children: inspector ? /* @__PURE__ */ a3(Inspector, { session, inspector }) : hint?.ranking ? /* @__PURE__ */ a3("div", { class: "golf-inspector-page", "data-scrolls": true, children: /* @__PURE__ */ a3(Ranking, { ranking: hint.ranking, selection }) }) : /* @__PURE__ */ a3(MoveLog, { session }) });
}

// src/table/StatusBar.tsx
function GoOnButton({ session: { view, shown, prompt, command, open, send } }) {
  if (prompt?.can_go_on) {
    return /* @__PURE__ */ a3(Button, { look: "primary", label: prompt.fault ? "Try again" : "Next hole", onPress: () => command("go_on") });
  }
  const { playing } = view.homework;
  if (playing !== null && prompt && shown?.match.winners.length) {
    const back = () => send({ type: "assigned", name: playing, parts: true });
    return /* @__PURE__ */ a3(Button, { look: "primary", label: "Back to the assignment", onPress: back });
  }
  return prompt && shown?.match.winners.length && view.room.role === "host" ? /* @__PURE__ */ a3(Button, { look: "primary", label: "New match", onPress: () => open(view.real ? "real" : "form") }) : null;
}
function Away({ names }) {
  const words = `${new Intl.ListFormat("en").format(names)} ${names.length > 1 ? "are" : "is"} away`;
  return /* @__PURE__ */ a3("span", { class: "golf-status-away", role: "status", children: words });
}
function StatusBar({ session }) {
  const { shown, prompt } = session;
  const { away } = session.view.room;
  const line = prompt?.status ?? shown?.step.line;
  const offered = buttonChoice(prompt?.choices);
  return /* @__PURE__ */ a3("div", { class: "golf-status", children: [
    /* @__PURE__ */ a3("p", { class: "golf-status-line", children: line && /* @__PURE__ */ a3(Sentence, { line }) }),
    away.length > 0 && /* @__PURE__ */ a3(Away, { names: away }),
    offered && /* @__PURE__ */ a3(Button, { look: "primary", label: offered.label, onPress: () => session.choose(offered) }),
    prompt?.can_put_back && /* @__PURE__ */ a3(Button, { label: "Put it back", onPress: () => session.command("undo") }),
    /* @__PURE__ */ a3(GoOnButton, { session }),
    prompt?.fault && /* @__PURE__ */ a3("pre", { class: "golf-status-fault", role: "alert", children: prompt.fault })
  ] });
}

// src/inspector/Rail.tsx
function Hint({ study, hint }) {
  return /* @__PURE__ */ a3("div", { class: "golf-hint", "data-step": hint.step, children: [
    /* @__PURE__ */ a3(Button, { look: "icon", icon: "back", label: "Less of the hint", repeats: true, onPress: () => study.consult("less") }),
    /* @__PURE__ */ a3("p", { class: "golf-hint-line", children: [
      /* @__PURE__ */ a3("b", { class: "golf-rail-tag", children: [
        "Hint ",
        hint.step,
        " of ",
        hint.steps
      ] }),
      " ",
      /* @__PURE__ */ a3(Sentence, { line: hint.line })
    ] }),
    /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "forward",
        label: "More of the hint",
        disabled: hint.step === hint.steps,
        onPress: () => study.consult("more")
      }
    )
  ] });
}
function Tutor({ study, warning }) {
  const bar = _2(null);
  d2(() => {
    const root = bar.current?.closest(".golf-widget");
    if (root?.contains(focused(root))) bar.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [warning.mark.place]);
  return /* @__PURE__ */ a3("div", { ref: bar, class: "golf-status golf-tutor", "data-tone": warning.mark.tone, children: [
    /* @__PURE__ */ a3("p", { class: "golf-status-line", children: [
      /* @__PURE__ */ a3("b", { class: "golf-rail-tag", children: "Tutor" }),
      " ",
      /* @__PURE__ */ a3(Sentence, { line: warning.line })
    ] }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: "Think again", onPress: () => study.consult("think_again") }),
    /* @__PURE__ */ a3(Button, { label: "Show a hint", onPress: () => study.consult("more") }),
    /* @__PURE__ */ a3(Button, { label: "Play it anyway", onPress: () => study.consult("play_anyway") })
  ] });
}
function Rail({ session }) {
  const { study } = session;
  const { inspector, hint, warning } = study;
  const offered = inspector ? void 0 : buttonChoice(session.prompt?.choices)?.move;
  const rail = _2(null);
  d2(() => {
    const root = rail.current?.closest(".golf-widget");
    if (root && (hint || warning || offered)) makeRoom(root);
  }, [hint?.step, warning?.mark.place, offered]);
  return /* @__PURE__ */ a3("div", { ref: rail, class: "golf-rail", children: [
    warning ? /* @__PURE__ */ a3(Tutor, { study, warning }) : inspector?.status ? /* @__PURE__ */ a3("div", { class: "golf-status", children: [
      /* @__PURE__ */ a3("p", { class: "golf-status-line", children: [
        inspector.subject === "past" && !inspector.editor && /* @__PURE__ */ a3("b", { class: "golf-rail-tag", children: [
          "Move ",
          (inspector.index ?? 0) + 1
        ] }),
        " ",
        inspector.subject === "what_if" && /* @__PURE__ */ a3("b", { class: "golf-rail-tag", children: "What if" }),
        " ",
        /* @__PURE__ */ a3(Sentence, { line: inspector.status })
      ] }),
      inspector.subject === "draft" && inspector.ranking && /* @__PURE__ */ a3(
        Button,
        {
          label: "Play from here",
          onPress: () => session.leave("Play from here", () => study.press("play_on"))
        }
      ),
      inspector.subject === "what_if" && /* @__PURE__ */ a3(Button, { look: "primary", label: "As it was", onPress: () => study.press("as_it_was") }),
      inspector.board && session.shown && inspector.subject !== "what_if" && /* @__PURE__ */ a3(Button, { look: "primary", label: "Back to the game", onPress: () => study.press("live") }),
      !inspector.board && /* @__PURE__ */ a3(Button, { look: "primary", label: "Done", onPress: () => study.press("stop_editing") })
    ] }) : /* @__PURE__ */ a3(StatusBar, { session }),
    hint && !warning && /* @__PURE__ */ a3(Hint, { study, hint })
  ] });
}

// src/inspector/study.ts
function useStudy(root, session) {
  const { view, shown, prompt, playback, decision, send } = session;
  const { inspector } = view.aids;
  const showsOtherPosition = Boolean(inspector?.board);
  const behind = !prompt && !showsOtherPosition;
  const { hint, warning } = behind || showsOtherPosition ? { hint: null, warning: null } : view.aids;
  const ranking = behind ? null : inspector?.ranking ?? hint?.ranking;
  const selection = useSelection(ranking, inspector?.text ?? decision);
  const [page, setPage] = s2("Scores");
  d2(() => setPage("Scores"), [!inspector]);
  const [picking, setPicking] = s2("");
  const [pointed, pointAt] = s2(null);
  d2(() => pointAt(null), [inspector?.text]);
  d2(() => {
    if (!showsOtherPosition) return;
    playback.track(() => []);
    return playback.freeze();
  }, [showsOtherPosition]);
  d2(() => {
    const point = ({ target }) => {
      const place = target.closest(".golf-board [data-place]")?.dataset.place;
      if (place && ranking?.rows.some((row) => row.places.includes(place))) selection.choose(place);
    };
    const element = root.current;
    for (const type of ["pointermove", "focusin"]) element?.addEventListener(type, point);
    return () => {
      for (const type of ["pointermove", "focusin"]) element?.removeEventListener(type, point);
    };
  }, [ranking, selection.page]);
  const marks = ranking?.marks ?? hint?.marks ?? [];
  const overlay = {
    marks: warning ? [warning.mark, ...marks] : hint && !hint.ranking ? [...hint.marks, ...marks] : marks,
    preview: pointed ? { place: pointed, card: null } : selection.overlay.preview,
    lit: [inspector?.lit, hint?.lit, selection.overlay.lit].find((places) => places?.length),
    forecast: selection.overlay.forecast,
    choices: inspector?.editor?.places ?? (showsOtherPosition ? [] : prompt?.choices),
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
    page,
    setPage,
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
  switch (key) {
    case "i":
      if (shown) study.toggle();
      return shown !== null;
    case "h":
      if (prompt?.choices.length) study.consult("more");
      return true;
    case "b":
      if (study.hint) study.consult("less");
      return true;
    case ",":
    case ".":
      study.press(key === "," ? "back" : "forward");
      return true;
    case "escape":
      return backOut2(study);
    default:
      return false;
  }
}
function backOut2({ inspector, warning, press: press2, consult }) {
  if (warning) consult("think_again");
  else if (!inspector) return false;
  else if (inspector.editor) press2("stop_editing");
  else if (inspector.subject === "what_if") press2("as_it_was");
  else press2(inspector.board ? "live" : "close");
  return true;
}

// src/intermission/screens/parts.tsx
var range = (count) => Array.from({ length: count }, (_3, at) => at);
var pseudoRandom = (seed) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
var formatNumber = (value) => Math.round(value).toLocaleString("en");
var MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
var COLOURS = ["#2563b8", "#0f766e", "#a8480f", "#6d46b5", "#b02a5b", "#4d6b1f"];
function Strip({ look, items, chosen }) {
  return /* @__PURE__ */ a3("div", { class: `golf-screen-${look}`, children: items.map((item, at) => /* @__PURE__ */ a3("span", { "data-chosen": at === chosen, children: item }, at)) });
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
  return /* @__PURE__ */ a3($, { children: TOOLS.slice(from, to).map((path) => /* @__PURE__ */ a3("svg", { class: "golf-screen-tool", viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ a3("path", { d: path }) }, path)) });
}
function TitleBar({ name, search = "Search" }) {
  return /* @__PURE__ */ a3("div", { class: "golf-screen-title", children: [
    /* @__PURE__ */ a3("b", { children: name }),
    /* @__PURE__ */ a3("span", { class: "golf-screen-search", children: search }),
    /* @__PURE__ */ a3("span", { class: "golf-screen-window", children: "— ☐ ✕" })
  ] });
}
function Ribbon({ menus, children }) {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Strip, { look: "tabs", items: menus, chosen: 1 }),
    /* @__PURE__ */ a3("div", { class: "golf-screen-ribbon", children: [
      /* @__PURE__ */ a3(Tools, { to: 3 }),
      children,
      /* @__PURE__ */ a3(Tools, { from: 3 })
    ] })
  ] });
}
function TextTools({ styles }) {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Strip, { look: "boxes", items: styles }),
    /* @__PURE__ */ a3("b", { children: "B" }),
    /* @__PURE__ */ a3("i", { children: "I" }),
    /* @__PURE__ */ a3("u", { children: "U" })
  ] });
}
function Badge({ team }) {
  return /* @__PURE__ */ a3("span", { class: "golf-screen-badge", style: { background: COLOURS[team.length % COLOURS.length] }, children: team.slice(0, 2).toUpperCase() });
}
function Chart2({ kind }) {
  const height = (at, series) => 30 + at * (3.8 - series) + pseudoRandom(at + series * 40) * 20 - series * 9;
  const line = (series) => MONTHS.map((_3, at) => `${at * 10 + 5} ${100 - height(at, series)}`).join(" ");
  const bars = (series) => MONTHS.map((_3, at) => `M${at * 10 + 5 - series * 3.4} 100v${-height(at, series)}h3.2V100z`).join("");
  return /* @__PURE__ */ a3("div", { class: "golf-screen-chart", children: [
    /* @__PURE__ */ a3(Strip, { look: "scale", items: ["800", "600", "400", "200", "0"] }),
    /* @__PURE__ */ a3("svg", { viewBox: "0 0 120 100", preserveAspectRatio: "none", "aria-hidden": "true", children: [
      /* @__PURE__ */ a3("path", { d: "M0 0h120M0 25h120M0 50h120M0 75h120M0 100h120", stroke: "#dde1e6" }),
      kind === "lines" && /* @__PURE__ */ a3("path", { d: `M5 100L${line(0)}V100z`, fill: "#2563b822" }),
      ["#2f6fc4", "#f0a040"].map(
        (colour, series) => kind === "bars" ? /* @__PURE__ */ a3("path", { d: bars(series), fill: colour }, colour) : /* @__PURE__ */ a3("path", { d: `M${line(series)}`, fill: "none", stroke: colour, "stroke-width": "2.5" }, colour)
      )
    ] }),
    /* @__PURE__ */ a3(Strip, { look: "months", items: MONTHS })
  ] });
}

// src/intermission/screens/Curtain.tsx
function Curtain() {
  return /* @__PURE__ */ a3("div", { class: "golf-curtain", children: [
    /* @__PURE__ */ a3("div", { class: "golf-curtain-drape" }),
    /* @__PURE__ */ a3("div", { class: "golf-curtain-drape" }),
    /* @__PURE__ */ a3("div", { class: "golf-curtain-swags", children: range(5).map((at) => /* @__PURE__ */ a3("i", {}, at)) }),
    /* @__PURE__ */ a3("div", { class: "golf-curtain-sign", children: [
      /* @__PURE__ */ a3("b", { children: "Intermission" }),
      "The performance will resume shortly"
    ] })
  ] });
}

// src/intermission/screens/Dashboard.tsx
var MEASURES = [
  ["Orders shipped", "48,210", "▲ 6.2%"],
  ["On-time delivery", "96.4%", "▲ 0.8%"],
  ["Cost per order", "7.82", "▼ 2.1%"],
  ["Open tickets", "312", "▼ 11.5%"]
];
var CHANNELS = { Direct: 42, Partners: 27, Online: 19, Other: 12 };
function Ring() {
  const shares = Object.entries(CHANNELS);
  const before = (at) => shares.slice(0, at).reduce((total, [, share]) => total + share, 0);
  const slices = shares.map(([, share], at) => `${COLOURS[at]} 0 ${before(at) + share}%`);
  return /* @__PURE__ */ a3("div", { class: "golf-dash-ring", children: [
    /* @__PURE__ */ a3("i", { style: { background: `conic-gradient(${slices})` } }),
    /* @__PURE__ */ a3("div", { children: shares.map(([name, share], at) => /* @__PURE__ */ a3("div", { children: [
      /* @__PURE__ */ a3("span", { style: { color: COLOURS[at] }, children: "●" }),
      " ",
      name,
      " ",
      share,
      "%"
    ] }, name)) })
  ] });
}
function Dashboard() {
  return /* @__PURE__ */ a3("div", { class: "golf-screen-body", children: [
    /* @__PURE__ */ a3(
      Strip,
      {
        look: "side",
        items: [
          "Analytics",
          "Overview",
          "Orders",
          "Fulfilment",
          "Inventory",
          "Suppliers",
          "Customers",
          "Forecasts",
          "Reports",
          "Alerts",
          "Settings"
        ],
        chosen: 1
      }
    ),
    /* @__PURE__ */ a3("div", { class: "golf-dash", children: [
      /* @__PURE__ */ a3("div", { class: "golf-dash-head", children: [
        /* @__PURE__ */ a3("b", { class: "golf-screen-heading", children: "Operations overview" }),
        /* @__PURE__ */ a3(Strip, { look: "boxes", items: ["All regions ▾", "Last 12 months ▾", "Export"] }),
        /* @__PURE__ */ a3(Badge, { team: "Operations" })
      ] }),
      MEASURES.map(([name, value, change], number) => /* @__PURE__ */ a3("div", { class: "golf-dash-measure", children: [
        name,
        /* @__PURE__ */ a3("b", { children: value }),
        /* @__PURE__ */ a3("small", { children: [
          change,
          " on last quarter"
        ] }),
        /* @__PURE__ */ a3("svg", { viewBox: "0 0 60 24", "aria-hidden": "true", children: /* @__PURE__ */ a3(
          "path",
          {
            d: `M${range(13).map((at) => `${at * 5} ${(number > 1 ? at : 13 - at) + pseudoRandom(at + number * 20) * 9}`)}`
          }
        ) })
      ] }, name)),
      /* @__PURE__ */ a3("div", { "data-span": "3", children: [
        /* @__PURE__ */ a3("b", { children: "Volume, this year and last" }),
        /* @__PURE__ */ a3(Chart2, { kind: "lines" })
      ] }),
      /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3("b", { children: "Orders by channel" }),
        /* @__PURE__ */ a3(Ring, {})
      ] }),
      /* @__PURE__ */ a3("div", { "data-span": "2", children: [
        /* @__PURE__ */ a3("b", { children: "Throughput by month" }),
        /* @__PURE__ */ a3(Chart2, { kind: "bars" })
      ] }),
      /* @__PURE__ */ a3("div", { "data-span": "2", children: [
        /* @__PURE__ */ a3("b", { children: "Regions against target" }),
        ["North", "Central", "South", "East", "West", "Export"].map((region, at) => /* @__PURE__ */ a3("div", { class: "golf-dash-region", children: [
          /* @__PURE__ */ a3("span", { children: region }),
          /* @__PURE__ */ a3("i", { style: { "--golf-done": `${94 - at * 7}%` } }),
          /* @__PURE__ */ a3("span", { children: formatNumber(11840 - at * 1523) }),
          /* @__PURE__ */ a3("span", { children: [
            94 - at * 7,
            "%"
          ] })
        ] }, region))
      ] })
    ] })
  ] });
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
var FILES = [
  "EXPLORER",
  "▾ ledger",
  "    __init__.py",
  "    accounts.py",
  "    currency.py",
  "    export.py",
  "    models.py",
  "    reconcile.py",
  "    settings.py",
  "▸ migrations",
  "▾ tests",
  "    test_accounts.py",
  "    test_export.py",
  "    test_reconcile.py",
  "Makefile",
  "pyproject.toml",
  "README.md"
];
function Source() {
  return /* @__PURE__ */ a3($, { children: SOURCE.map((line, number) => /* @__PURE__ */ a3("div", { "data-line": number + 1, children: [...line.matchAll(TOKEN)].map(([text, ...kinds], at) => /* @__PURE__ */ a3("span", { "data-token": kinds.findIndex(Boolean), children: text }, at)) }, number)) });
}
function Editor() {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Strip, { look: "tabs", items: ["File", "Edit", "Selection", "View", "Go", "Run", "Terminal", "Help"] }),
    /* @__PURE__ */ a3("div", { class: "golf-screen-body", children: [
      /* @__PURE__ */ a3("div", { class: "golf-editor-tools", children: /* @__PURE__ */ a3(Tools, { from: 5 }) }),
      /* @__PURE__ */ a3(Strip, { look: "side", items: FILES, chosen: 7 }),
      /* @__PURE__ */ a3("div", { class: "golf-editor", children: [
        /* @__PURE__ */ a3(Strip, { look: "tabs", items: ["models.py", "reconcile.py  ●", "test_reconcile.py", "settings.py"], chosen: 1 }),
        /* @__PURE__ */ a3("div", { class: "golf-editor-code", children: [
          /* @__PURE__ */ a3(Source, {}),
          /* @__PURE__ */ a3("div", { class: "golf-editor-map", children: SOURCE.map((line, at) => /* @__PURE__ */ a3("i", { style: { marginLeft: `${line.search(/\S|$/)}px`, width: `${line.trim().length}px` } }, at)) })
        ] }),
        /* @__PURE__ */ a3(Strip, { look: "tabs", items: ["PROBLEMS", "OUTPUT", "TERMINAL"], chosen: 2 }),
        /* @__PURE__ */ a3("div", { class: "golf-editor-terminal", children: [
          "$ make test\ntests/test_accounts.py ..................           [ 40%]\ntests/test_reconcile.py ..........................  [100%]\n",
          /* @__PURE__ */ a3("span", { "data-token": "4", children: "44 passed in 2.31s" }),
          "\n$ █"
        ] })
      ] })
    ] }),
    /* @__PURE__ */ a3(
      Strip,
      {
        look: "status",
        items: ["fix/invoice-tolerance*", "0 problems", "Ln 20, Col 36", "Spaces: 4", "UTF-8", "Python"]
      }
    )
  ] });
}

// src/intermission/screens/Inbox.tsx
var MESSAGES = [
  ["Finance", "Month-end close: accruals due Thursday", "Please send any outstanding purchase orders by", "10:42"],
  ["Programme Office", "RE: Steering committee agenda", "Thanks, all. The revised running order is below", "10:15"],
  ["IT Service Desk", "Planned maintenance this weekend", "Shared drives will be read-only from 18:00 on", "09:51"],
  ["Procurement", "Supplier renewal: two quotes attached", "Both are within budget, but the terms differ on", "09:20"],
  ["Facilities", "Third-floor meeting rooms", "The booking panels are being replaced, so for", "08:47"],
  ["People Team", "Reminder: objectives for next quarter", "Drafts should be with your manager before the", "08:05"],
  ["Legal", "FW: Data retention schedule", "One small change to section 4, otherwise this is", "Tue"],
  ["Customer Support", "Weekly ticket summary", "The backlog is down for the fourth week, with", "Tue"],
  ["Internal Audit", "Sample request: travel expenses", "We have selected twelve claims for review and", "Tue"],
  ["Operations", "Depot schedule, version 6", "This replaces the copy circulated last Friday", "Mon"],
  ["Communications", "All-staff briefing: slides", "For anyone who could not attend, the slides and", "Mon"],
  ["Payroll", "Cut-off dates for next month", "Overtime submitted after the 18th will be paid", "Mon"],
  ["Training", "Your course booking is confirmed", "Joining instructions will follow a week before", "Mon"]
];
function Inbox() {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(TitleBar, { name: "Mail", search: "Search mail" }),
    /* @__PURE__ */ a3(Ribbon, { menus: ["File", "Home", "Send and receive", "Folders", "View", "Help"], children: /* @__PURE__ */ a3(
      Strip,
      {
        look: "boxes",
        items: ["+ New message", "Delete", "Archive", "Move ▾", "Reply", "Reply all", "Forward"],
        chosen: 0
      }
    ) }),
    /* @__PURE__ */ a3("div", { class: "golf-screen-body", children: [
      /* @__PURE__ */ a3(
        Strip,
        {
          look: "side",
          items: [
            "Folders",
            "Inbox  (3)",
            "Flagged",
            "Drafts  (2)",
            "Sent",
            "Archive",
            "Junk",
            "Deleted",
            "Approvals",
            "Budget",
            "Projects",
            "Suppliers"
          ],
          chosen: 1
        }
      ),
      /* @__PURE__ */ a3("div", { class: "golf-inbox-list", children: MESSAGES.map(([team = "", subject, start, time], at) => /* @__PURE__ */ a3("div", { "data-chosen": at === 1, "data-unread": [0, 2, 3].includes(at), children: [
        /* @__PURE__ */ a3(Badge, { team }),
        /* @__PURE__ */ a3("span", { children: team }),
        /* @__PURE__ */ a3("small", { children: time }),
        /* @__PURE__ */ a3("span", { children: subject }),
        /* @__PURE__ */ a3("small", { children: [
          start,
          "…"
        ] })
      ] }, team)) }),
      /* @__PURE__ */ a3("div", { class: "golf-inbox-letter", children: [
        /* @__PURE__ */ a3("b", { class: "golf-screen-heading", children: "RE: Steering committee agenda" }),
        /* @__PURE__ */ a3("div", { children: [
          /* @__PURE__ */ a3(Badge, { team: "Programme Office" }),
          /* @__PURE__ */ a3("span", { children: [
            /* @__PURE__ */ a3("b", { children: "Programme Office" }),
            /* @__PURE__ */ a3("br", {}),
            "To: Workstream leads · Cc: Finance, Operations"
          ] })
        ] }),
        /* @__PURE__ */ a3(Strip, { look: "boxes", items: ["Agenda v3.pdf  184 KB", "Risk register.csv  42 KB"] }),
        /* @__PURE__ */ a3("p", { children: `Thanks, all. The revised running order is below. We have moved the budget item up, as Finance has to leave at eleven.

1.  Actions from the last meeting (5 min)
2.  Budget and forecast (20 min)
3.  Migration: readiness for the pilot (15 min)
4.  Risks and dependencies (10 min)
5.  Any other business

Please add your updates to the shared pack by noon tomorrow, and keep them to one page each. If you cannot attend, let us know who will stand in.

Kind regards,
Programme Office` }),
        /* @__PURE__ */ a3("blockquote", { children: [
          /* @__PURE__ */ a3("b", { children: "From:" }),
          " Finance",
          /* @__PURE__ */ a3("br", {}),
          "Could we take the forecast earlier? There are two decisions that cannot wait for next month."
        ] }),
        /* @__PURE__ */ a3(Strip, { look: "boxes", items: ["Reply", "Reply all", "Forward"] })
      ] })
    ] }),
    /* @__PURE__ */ a3(Strip, { look: "status", items: ["Items: 1,284", "Unread: 3", "All folders are up to date"] })
  ] });
}

// src/intermission/screens/Plan.tsx
var PHASES = {
  Discovery: ["Stakeholder interviews", "Current process map", "Data audit", "Business case"],
  Design: ["Requirements", "Target architecture", "Security review", "Supplier selection", "Design sign-off"],
  Build: ["Environments", "Core configuration", "Integrations", "Reporting", "Migration scripts"],
  Test: ["System testing", "Trial migration", "Acceptance testing", "Performance testing"],
  Rollout: ["Training materials", "Pilot site", "Remaining sites", "Cutover"],
  Close: ["Early support", "Retire old system", "Handover", "Lessons learned"]
};
var TEAMS = ["Operations", "Engineering", "Finance", "Data", "Security", "Support"];
var WEEKS = 52;
var TODAY = 21;
function tasks() {
  return Object.entries(PHASES).flatMap(([phase, names], number) => {
    const start = number * 8 + 0.5;
    const steps = names.map((name, at) => ({
      name,
      start: start + at * 1.7,
      weeks: 2 + Math.round(pseudoRandom(number * 9 + at) * 3)
    }));
    const weeks = Math.ceil(Math.max(...steps.map((step) => step.start + step.weeks)) - start);
    return [{ name: phase, start, weeks }, ...steps].map((task, at) => ({ ...task, number, isPhase: at === 0 }));
  });
}
var across = (weeks) => `${weeks / WEEKS * 100}%`;
function Plan() {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(TitleBar, { name: "Platform migration plan · Baseline 2" }),
    /* @__PURE__ */ a3(Ribbon, { menus: ["File", "Tasks", "Resources", "Reports", "Project", "View", "Help"], children: /* @__PURE__ */ a3(
      Strip,
      {
        look: "boxes",
        items: ["+ Add task", "Link", "Milestone", "Critical path", "Months ▾", "All teams ▾"],
        chosen: 0
      }
    ) }),
    /* @__PURE__ */ a3("div", { class: "golf-screen-body golf-plan", style: { "--golf-today": across(TODAY) }, children: [
      /* @__PURE__ */ a3("div", { "data-phase": "true", children: [
        ["#", "Task", "Owner", "Length", "Done"].map((head) => /* @__PURE__ */ a3("span", { children: head }, head)),
        /* @__PURE__ */ a3(Strip, { look: "months", items: MONTHS })
      ] }),
      tasks().map(({ name, start, weeks, number, isPhase }, at) => {
        const done = `${Math.round(Math.max(0, Math.min(1, (TODAY - start) / weeks)) * 20) * 5}%`;
        const bar = { left: across(start), width: across(weeks), color: COLOURS[number], "--golf-done": done };
        return /* @__PURE__ */ a3("div", { "data-phase": isPhase, children: [
          /* @__PURE__ */ a3("span", { children: at + 1 }),
          /* @__PURE__ */ a3("span", { children: isPhase ? `▾ ${name}` : `      ${name}` }),
          /* @__PURE__ */ a3("span", { children: isPhase || TEAMS[Math.floor(pseudoRandom(at) * TEAMS.length)] }),
          /* @__PURE__ */ a3("span", { children: [
            weeks * 5,
            " days"
          ] }),
          /* @__PURE__ */ a3("span", { children: done }),
          /* @__PURE__ */ a3("div", { class: "golf-plan-track", children: /* @__PURE__ */ a3("i", { style: bar }) })
        ] }, name);
      })
    ] }),
    /* @__PURE__ */ a3(Strip, { look: "status", items: ["On schedule", "Next milestone: trial migration", "Auto-scheduled"] })
  ] });
}

// src/intermission/screens/Report.tsx
var RESULTS = [
  ["Measure", "Plan", "Actual", "Variance"],
  ["Orders shipped", "46,500", "48,210", "+3.7%"],
  ["On-time delivery", "95.0%", "96.4%", "+1.4 pts"],
  ["Cost per order", "8.00", "7.82", "−2.3%"],
  ["Days of stock", "34", "37", "+8.8%"]
];
function Report() {
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(TitleBar, { name: "Quarterly operations review (draft 3) · Saved" }),
    /* @__PURE__ */ a3(Ribbon, { menus: ["File", "Home", "Insert", "Layout", "References", "Review", "View", "Help"], children: [
      /* @__PURE__ */ a3(TextTools, { styles: ["Body text ▾", "Serif ▾", "11 ▾"] }),
      /* @__PURE__ */ a3(Strip, { look: "boxes", items: ["Normal", "Heading 1", "Heading 2", "Caption"] })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-screen-body", children: [
      /* @__PURE__ */ a3(
        Strip,
        {
          look: "side",
          items: [
            "Outline",
            "1  Summary",
            "2  Performance",
            "3  Costs",
            "4  Suppliers",
            "5  Risks",
            "6  Recommendations",
            "Appendix A: Method",
            "Appendix B: Tables"
          ],
          chosen: 1
        }
      ),
      /* @__PURE__ */ a3("div", { class: "golf-report", children: [
        /* @__PURE__ */ a3("div", { class: "golf-report-page", children: [
          /* @__PURE__ */ a3("b", { class: "golf-screen-heading", children: "Quarterly operations review" }),
          /* @__PURE__ */ a3("small", { children: "Prepared by Operations for the Steering Committee" }),
          /* @__PURE__ */ a3("b", { children: "1 Summary" }),
          /* @__PURE__ */ a3("p", { children: [
            "Volumes rose for the third quarter running, and unit costs fell as the two northern depots moved to a shared schedule. Service held above target in every region but one.",
            " ",
            /* @__PURE__ */ a3("mark", { children: "Stock remains higher than planned" }),
            ", largely because of orders placed early to cover the change of supplier. We expect it to return to the usual range by the end of next quarter."
          ] }),
          /* @__PURE__ */ a3("b", { children: "2 Performance" }),
          /* @__PURE__ */ a3("div", { class: "golf-report-table", children: RESULTS.flat().map((cell) => /* @__PURE__ */ a3("span", { children: cell }, cell)) }),
          /* @__PURE__ */ a3("p", { children: "Most of the gain came from existing accounts. The figure below compares monthly throughput with the same period last year, after adjusting for working days." }),
          /* @__PURE__ */ a3(Chart2, { kind: "bars" }),
          /* @__PURE__ */ a3("b", { children: "3 Costs" }),
          /* @__PURE__ */ a3("p", { children: "Freight was the only heading materially over budget. The overspend was offset by lower overtime and by deferring the racking replacement, which Facilities has confirmed can wait until the spring. No change to the full-year forecast is proposed at this stage." })
        ] }),
        /* @__PURE__ */ a3("div", { class: "golf-report-notes", children: [
          /* @__PURE__ */ a3("p", { children: [
            /* @__PURE__ */ a3("b", { children: "Finance" }),
            "Can we put a figure on this before it goes to the committee?"
          ] }),
          /* @__PURE__ */ a3("p", { children: [
            /* @__PURE__ */ a3("b", { children: "Procurement" }),
            "The revised lead times are in Appendix B."
          ] })
        ] })
      ] })
    ] }),
    /* @__PURE__ */ a3(Strip, { look: "status", items: ["Page 1 of 14", "4,318 words", "Tracking changes", "100%"] })
  ] });
}

// src/intermission/screens/Spreadsheet.tsx
var BUDGET = {
  Staff: ["Salaries", "Overtime", "Pensions", "Contractors", "Recruitment", "Training"],
  Premises: ["Rent", "Rates", "Utilities", "Cleaning", "Repairs", "Security"],
  Technology: ["Licences", "Hosting", "Hardware", "Telephony", "Support contracts"],
  Operations: ["Freight", "Warehousing", "Packaging", "Fleet", "Travel", "Printing"],
  Professional: ["Audit", "Legal", "Insurance", "Bank charges", "Consultancy"],
  Marketing: ["Events", "Advertising", "Research", "Design", "Subscriptions"]
};
var COLUMNS = 24;
var ROWS = 64;
var sum = (values) => values.reduce((total, value) => total + value, 0);
function figures(name, months, seed) {
  const change = (pseudoRandom(seed + 7) * 14 - 5).toFixed(1);
  return [name, ...[...months, sum(months)].map(formatNumber), `${change}%`];
}
function sheet() {
  const groups = Object.entries(BUDGET).flatMap(([group, items], number) => {
    const lines = items.map((name, at) => {
      const seed = number * 100 + at * 13;
      const usual = 900 + pseudoRandom(seed) ** 2 * 42e3;
      return {
        name,
        seed,
        months: MONTHS.map((_3, month) => Math.round(usual * (0.9 + pseudoRandom(seed + month) / 5)))
      };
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
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(TitleBar, { name: "Operating budget v4 · Saved" }),
    /* @__PURE__ */ a3(Ribbon, { menus: ["File", "Home", "Insert", "Layout", "Formulas", "Data", "Review", "View", "Help"], children: [
      /* @__PURE__ */ a3(TextTools, { styles: ["Sans Serif ▾", "10 ▾", "Number ▾"] }),
      /* @__PURE__ */ a3(Strip, { look: "boxes", items: ["%", ".00", "Σ Sum ▾", "Conditional format ▾"] })
    ] }),
    /* @__PURE__ */ a3(Strip, { look: "formula", items: ["E9", "ƒx", "=SUM(E3:E8)"] }),
    /* @__PURE__ */ a3("div", { class: "golf-screen-body golf-sheet", children: [
      /* @__PURE__ */ a3("div", { "data-look": "letters", children: [
        /* @__PURE__ */ a3("span", {}),
        range(COLUMNS).map((at) => /* @__PURE__ */ a3("span", { children: String.fromCharCode(65 + at) }, at))
      ] }),
      range(ROWS).map((row) => /* @__PURE__ */ a3("div", { "data-look": rows[row]?.look, children: [
        /* @__PURE__ */ a3("span", { children: row + 1 }),
        range(COLUMNS).map((column) => {
          const text = rows[row]?.cells[column];
          return /* @__PURE__ */ a3("span", { "data-chosen": row === 8 && column === 4, "data-under": text?.startsWith("-"), children: text }, column);
        })
      ] }, row)),
      /* @__PURE__ */ a3("figure", { children: [
        /* @__PURE__ */ a3("b", { children: "Spend against last year (000s)" }),
        /* @__PURE__ */ a3(Chart2, { kind: "bars" })
      ] })
    ] }),
    /* @__PURE__ */ a3(Strip, { look: "tabs", items: ["Summary", "Budget", "Actuals", "Headcount", "Assumptions", "+"], chosen: 1 }),
    /* @__PURE__ */ a3(Strip, { look: "status", items: ["Ready", "Calculation: automatic", "100%"] })
  ] });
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
  return /* @__PURE__ */ a3(
    "dialog",
    {
      ref: dialog,
      class: "golf-cover",
      "aria-label": "Intermission",
      onClose,
      onMouseDown: keepFromNotebook,
      onDblClick: keepFromNotebook,
      onContextMenu: keepFromNotebook,
      children: /* @__PURE__ */ a3("div", { ref: stage, class: "golf-cover-stage", tabIndex: -1, "data-screen": screen2, children: [
        /* @__PURE__ */ a3("div", { class: "golf-screen", role: "img", "aria-label": title, children: /* @__PURE__ */ a3(Screen, {}) }),
        /* @__PURE__ */ a3(Button, { look: "icon", icon: "undo", label: "Back to the table", onPress: onClose })
      ] })
    }
  );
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

// src/intermission/useIntermission.ts
var COVERED = "data-golf-intermission";
var COVER_CHANGED = "golf-intermission";
function pageIsCovered() {
  return document.documentElement.hasAttribute(COVERED);
}
function setPageCovered(covered) {
  document.documentElement.toggleAttribute(COVERED, covered);
  window.dispatchEvent(new Event(COVER_CHANGED));
}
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
  /** The result is true if this press completes a double. */
  press(time) {
    const double = time - this.last < DOUBLE_PRESS_MS;
    this.last = double ? Number.NEGATIVE_INFINITY : time;
    return double;
  }
  forget() {
    this.last = Number.NEGATIVE_INFINITY;
  }
};
function useIntermission(root, panicKey) {
  const [extent, setExtent] = s2(null);
  const [hidden, setHidden] = s2(pageIsCovered);
  const holding = _2(false);
  function cover(next) {
    if (holding.current === (next !== null) || next && pageIsCovered()) return;
    holding.current = next !== null;
    setExtent(next);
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
    window.addEventListener(COVER_CHANGED, () => setHidden(pageIsCovered()), options);
    return () => listening.abort();
  }, [panicKey]);
  d2(() => () => cover(null), []);
  return { extent, hidden, begin: () => cover("screen"), end: () => cover(null) };
}

// src/keeping/StoreWarning.tsx
function StoreWarning({ session }) {
  const { warning, unsaved } = session.view.store;
  const [dismissed, setDismissed] = s2(null);
  const expectFile = useDownload(session);
  const { watchStorage } = T2(HostContext);
  const [caveat, setCaveat] = s2(null);
  d2(() => watchStorage?.(setCaveat), []);
  function download(number) {
    expectFile();
    session.send({ type: "rescue", number });
  }
  return /* @__PURE__ */ a3($, { children: [
    warning && warning !== dismissed && /* @__PURE__ */ a3("div", { class: "golf-store-warning", role: "status", children: [
      /* @__PURE__ */ a3("span", { children: warning }),
      /* @__PURE__ */ a3(Button, { look: "icon", icon: "close", label: "Dismiss the warning", onPress: () => setDismissed(warning) })
    ] }),
    caveat && !warning && session.view.home && /* @__PURE__ */ a3("p", { class: "golf-store-caveat", children: caveat }),
    unsaved.length > 0 && /* @__PURE__ */ a3("div", { class: "golf-unsaved", children: unsaved.map(({ number, about }) => /* @__PURE__ */ a3(
      Button,
      {
        label: `Download unsaved match ${number}: ${about}`,
        onPress: () => download(number)
      },
      number
    )) })
  ] });
}

// src/real/Cloth.tsx
function NameAndTotal({ seat }) {
  return /* @__PURE__ */ a3("span", { class: "golf-real-tally", children: [
    /* @__PURE__ */ a3(Name, { name: seat.name }),
    /* @__PURE__ */ a3("b", { title: "Total", children: [
      /* @__PURE__ */ a3("span", { class: "golf-unseen", children: "Total " }),
      points(seat.total)
    ] })
  ] });
}
function WaitingSeat({ seat }) {
  return /* @__PURE__ */ a3("div", { class: "golf-real-resting", "data-out": seat.out, children: [
    /* @__PURE__ */ a3(NameAndTotal, { seat }),
    /* @__PURE__ */ a3("div", { class: "golf-real-tiles", role: "img", "aria-label": seat.cards.map(spokenCard).join(", "), children: seat.cards.map((card, at) => /* @__PURE__ */ a3("span", { "data-down": card === null, "data-pair": seat.columns[at % seat.columns.length]?.pair, children: card }, at)) })
  ] });
}
function Cloth2({ board, near, ...overlay }) {
  const seat = board.seats[near];
  const others = [...board.seats.slice(near + 1), ...board.seats.slice(0, near)];
  if (!seat) return null;
  return /* @__PURE__ */ a3(OverlayContext.Provider, { value: overlay, children: /* @__PURE__ */ a3(
    "div",
    {
      class: "golf-board golf-cloth golf-real-cloth",
      style: { "--golf-columns": seat.columns.length, "--golf-rows": seat.cards.length / seat.columns.length },
      children: [
        /* @__PURE__ */ a3(RulesInForce, { board }),
        /* @__PURE__ */ a3("div", { class: "golf-real-others", children: others.map((other) => /* @__PURE__ */ a3(WaitingSeat, { seat: other }, other.name)) }),
        /* @__PURE__ */ a3("div", { class: "golf-real-near", children: [
          /* @__PURE__ */ a3("div", { class: "golf-real-beside", children: [
            /* @__PURE__ */ a3("div", { class: "golf-real-mover", children: [
              /* @__PURE__ */ a3(NameAndTotal, { seat }),
              /* @__PURE__ */ a3("span", { children: [
                seat.level && `${capital(seat.level)} · `,
                "Showing ",
                points(seat.showing)
              ] }),
              /* @__PURE__ */ a3(Extras, { seat })
            ] }),
            /* @__PURE__ */ a3(Piles, { board })
          ] }),
          /* @__PURE__ */ a3(Layout, { seat, index: near, staysButton: true })
        ] })
      ]
    }
  ) });
}

// src/real/Pad.tsx
var DOUBLE_TAP_MS = 300;
function Pad({ keys, asking, onTap, children }) {
  const touch = _2({ rank: "", at: 0, isSecond: false });
  function noteTouch(rank, { pointerType, timeStamp: at }) {
    const isSecond = pointerType === "touch" && rank === touch.current.rank && at - touch.current.at < DOUBLE_TAP_MS;
    touch.current = { rank, at, isSecond };
  }
  function tap(rank, { detail: clicks }) {
    if (clicks === 0 || clicks === 1 && !touch.current.isSecond) onTap(rank);
  }
  return /* @__PURE__ */ a3("fieldset", { class: "golf-pad", "aria-label": "Ranks", "data-asking": asking, children: [
    keys.map(({ rank, possible }) => /* @__PURE__ */ a3(
      "button",
      {
        type: "button",
        class: "golf-pad-key",
        "aria-label": spokenCard(rank),
        "aria-disabled": !asking,
        "data-rank": rank,
        "data-possible": possible,
        onPointerDown: (event) => noteTouch(rank, event),
        onClick: (event) => tap(rank, event),
        children: rank === JOKER ? "★" : rank
      },
      rank
    )),
    children
  ] });
}

// src/real/Corrector.tsx
function Corrector({ session, named, keys }) {
  const { decision, send } = session;
  const [index, setIndex] = s2();
  const chosen = named.cards.find((card) => card.index === index);
  const list = (hole) => send({ type: "listnamed", hole });
  const correct = (card) => chosen && send({ type: "correct", decision, index: chosen.index, card });
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-real-named", children: [
      /* @__PURE__ */ a3("div", { class: "golf-real-named-head", children: [
        /* @__PURE__ */ a3(
          Button,
          {
            look: "icon",
            icon: "back",
            label: "Earlier hole",
            disabled: named.hole === 1,
            onPress: () => list(named.hole - 1)
          }
        ),
        /* @__PURE__ */ a3("b", { children: [
          "Hole ",
          named.hole,
          ", latest first"
        ] }),
        /* @__PURE__ */ a3(
          Button,
          {
            look: "icon",
            icon: "forward",
            label: "Later hole",
            disabled: named.hole === named.holes,
            onPress: () => list(named.hole + 1)
          }
        )
      ] }),
      /* @__PURE__ */ a3("div", { class: "golf-real-named-cards", "data-scrolls": true, children: named.cards.map((card) => /* @__PURE__ */ a3("button", { type: "button", "aria-pressed": card === chosen, onClick: () => setIndex(card.index), children: [
        /* @__PURE__ */ a3("b", { children: card.rank }),
        " ",
        /* @__PURE__ */ a3("bdi", { children: card.where })
      ] }, card.index)) })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-real-panel", children: [
      /* @__PURE__ */ a3("div", { class: "golf-status", children: /* @__PURE__ */ a3("p", { class: "golf-status-line", children: chosen ? `It was not ${chosen.rank}. Tap what it really was.` : "Which card was tapped wrongly?" }) }),
      /* @__PURE__ */ a3(Pad, { keys: keys.map((key) => ({ ...key, possible: true })), asking: chosen !== void 0, onTap: correct, children: /* @__PURE__ */ a3(Button, { label: "Cancel", onPress: () => list(null) }) })
    ] })
  ] });
}

// src/real/RealTable.tsx
function RealTable({ session, real }) {
  const { shown, prompt, study, command, open, send } = session;
  const refusal = useFault("pad");
  if (!shown) return null;
  const { board } = shown.step;
  const tap = (card) => send({ type: "tap", card });
  return /* @__PURE__ */ a3("div", { class: "golf-real", children: [
    /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
      /* @__PURE__ */ a3("span", { class: "golf-toolbar-hole", children: [
        /* @__PURE__ */ a3(Icon, { name: "flag" }),
        "Hole ",
        board.hole,
        " of ",
        board.holes
      ] }),
      /* @__PURE__ */ a3(KeyboardNote, {}),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: "undo",
          label: "Undo",
          repeats: true,
          disabled: !prompt?.can_undo,
          onPress: () => command("undo")
        }
      ),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: "edit",
          label: "Correct a card",
          disabled: !prompt?.can_undo,
          onPress: () => send({ type: "listnamed", hole: real.named ? null : board.hole })
        }
      ),
      /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: "hint",
          label: "Hint",
          disabled: !prompt?.choices.length,
          onPress: () => study.consult("more")
        }
      ),
      /* @__PURE__ */ a3(Button, { look: "tool", icon: "scores", label: "Scorecard", onPress: () => open("scorecard") }),
      /* @__PURE__ */ a3(Button, { look: "tool", icon: "menu", label: "Menu", onPress: () => open("menu") })
    ] }),
    real.named ? /* @__PURE__ */ a3(Corrector, { session, named: real.named, keys: real.pad }) : /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3(
        Cloth2,
        {
          board,
          near: real.seat,
          ...study.overlay,
          marks: [...real.marks, ...study.overlay.marks ?? []]
        }
      ),
      /* @__PURE__ */ a3("div", { class: "golf-real-panel", children: [
        real.notice && /* @__PURE__ */ a3("p", { class: "golf-real-notice", children: real.notice }),
        /* @__PURE__ */ a3(Rail, { session }),
        /* @__PURE__ */ a3(Pad, { keys: real.pad, asking: real.asking, onTap: tap, children: real.confirming && /* @__PURE__ */ a3(Button, { look: "primary", label: "Done", onPress: () => tap(null) }) })
      ] })
    ] }),
    refusal.note
  ] });
}

// src/review/Chart.tsx
var REACH = 22;
var GRADE_SIGNS = { doubtful: "•", mistake: "?", blunder: "??" };
var KEY = ["● doubtful", "? mistake", "?? blunder", "▲ good luck", "▼ bad luck"].map((each) => each.replaceAll(" ", " ")).join(" · ");
function Chart3({ report, svg, at, listed: listed2, look }) {
  const { players, decisions, chances } = report;
  const last = decisions.length - 1;
  const marks = marksOn(report, listed2);
  const lookNear = (index) => look(Math.max(0, Math.min(index, last)));
  const percent2 = (seat) => `${Math.round(100 * (chances[at ?? decisions.length]?.[seat] ?? 0))}%`;
  function onClick(event) {
    const box = event.currentTarget.getBoundingClientRect();
    const [across2, down] = [event.clientX - box.left, event.clientY - box.top];
    let nearest = { index: Math.round(across2 / box.width * decisions.length), distance: REACH };
    for (const { index, left, top } of marks) {
      const distance = Math.hypot(left * box.width / 100 - across2, top * box.height / 100 - down);
      if (distance <= nearest.distance) nearest = { index, distance };
    }
    lookNear(nearest.index);
  }
  function onKeyDown(event) {
    const now = at ?? -1;
    const holeStarts = decisions.flatMap(({ hole }, index) => hole === decisions[index - 1]?.hole ? [] : [index]);
    const to = {
      ArrowRight: now + 1,
      ArrowUp: now + 1,
      ArrowLeft: now - 1,
      ArrowDown: now - 1,
      PageUp: holeStarts.find((start) => start > now) ?? last,
      PageDown: holeStarts.findLast((start) => start < now) ?? 0,
      Home: 0,
      End: last
    }[event.key];
    if (to === void 0) return;
    event.preventDefault();
    event.stopPropagation();
    lookNear(to);
  }
  const shown = at === null ? void 0 : decisions[at];
  const standing = players.map(({ name }, seat) => `${name} ${percent2(seat)}`).join(", ");
  return /* @__PURE__ */ a3("div", { class: "golf-chart", children: [
    /* @__PURE__ */ a3("div", { class: "golf-chart-legend", children: [
      /* @__PURE__ */ a3("b", { children: "Chance of winning" }),
      players.map((player, seat) => /* @__PURE__ */ a3("span", { children: [
        /* @__PURE__ */ a3(LineKey, { player }),
        /* @__PURE__ */ a3("bdi", { children: player.name }),
        " ",
        /* @__PURE__ */ a3("b", { children: percent2(seat) })
      ] }, seat)),
      /* @__PURE__ */ a3("span", { class: "golf-chart-signs", children: [
        "On each player's line: ",
        KEY
      ] })
    ] }),
    /* @__PURE__ */ a3(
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
        onKeyDown,
        children: [
          /* @__PURE__ */ a3(Drawing, { svg }),
          at !== null && /* @__PURE__ */ a3("span", { class: "golf-chart-cursor", style: { left: `${100 * at / decisions.length}%` } }),
          marks.map(({ index, left, top, text, tone, tip }) => /* @__PURE__ */ a3(
            "span",
            {
              class: "golf-chart-mark",
              "data-tone": tone,
              "data-text": text,
              title: tip,
              "data-at": index,
              "data-current": index === at,
              style: { left: `${left}%`, top: `${top}%` }
            },
            `${tone}${index}`
          ))
        ]
      }
    )
  ] });
}
function LineKey({ player }) {
  return /* @__PURE__ */ a3(Drawing, { name: "golf-line-key", svg: player.chart_key });
}
function marksOn({ players, decisions, chances }, listed2) {
  const place = (moment, seat) => ({
    left: 100 * moment / decisions.length,
    top: 100 - 100 * (chances[moment]?.[seat] ?? 0)
  });
  const lucky = decisions.flatMap(
    ({ luck }, index) => luck ? [
      {
        index,
        ...place(index + 1, luck.seat),
        text: luck.good ? "▲" : "▼",
        tone: "luck",
        tip: `${players[luck.seat]?.name}: luck ${luck.points}`
      }
    ] : []
  );
  const costly = listed2.flatMap((index) => {
    const { grade = "", seat = 0 } = decisions[index] ?? {};
    const text = GRADE_SIGNS[grade];
    return text ? [{ index, ...place(index, seat), text, tone: grade, tip: `${players[seat]?.name}: ${grade}` }] : [];
  });
  return [...lucky, ...costly];
}

// src/review/filter.ts
var SEVERITIES = {
  "Every decision": ["best", "fine", "doubtful", "mistake", "blunder"],
  "Doubtful or worse": ["doubtful", "mistake", "blunder"],
  "Mistakes or worse": ["mistake", "blunder"],
  Blunders: ["blunder"],
  "Turns of luck": []
};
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
  return costliestFirst ? passed.sort((a4, b) => weight(b) - weight(a4)) : passed;
}
function neighbours(listed2, at, { costliestFirst }) {
  if (!costliestFirst) return [listed2.findLast((index) => index < at), listed2.find((index) => index > at)];
  const place = listed2.indexOf(at);
  return [listed2[place - 1], listed2[place + 1]];
}

// src/review/Decisions.tsx
function Decisions({ report: { players, decisions }, at, listed: listed2, filter, setFilter, look, onKey }) {
  const rows = listed2.map((node) => {
    const decision = decisions[node];
    return { node, line: decision.line, lead: `Hole ${decision.hole}`, tags: /* @__PURE__ */ a3(Tags, { ...{ decision, players } }) };
  });
  return /* @__PURE__ */ a3("div", { class: "golf-decisions", children: [
    /* @__PURE__ */ a3(
      "fieldset",
      {
        class: "golf-filters",
        "aria-label": "Filters",
        onKeyDown: (event) => {
          const plain = event.key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey);
          if (!plain || !onKey(keyOf(event))) return;
          event.preventDefault();
          event.stopPropagation();
        },
        children: [
          /* @__PURE__ */ a3(
            "select",
            {
              class: "golf-field",
              "aria-label": "Player",
              value: filter.seat ?? "",
              onChange: ({ currentTarget: { value } }) => setFilter({ ...filter, seat: value ? Number(value) : null }),
              children: [
                /* @__PURE__ */ a3("option", { value: "", children: "Everyone" }),
                players.map(({ name }, seat) => /* @__PURE__ */ a3("option", { value: seat, children: name }, seat))
              ]
            }
          ),
          /* @__PURE__ */ a3(
            "select",
            {
              class: "golf-field",
              "aria-label": "Severity",
              value: filter.severity,
              onChange: ({ currentTarget }) => setFilter({ ...filter, severity: currentTarget.value }),
              children: Object.keys(SEVERITIES).map((name) => /* @__PURE__ */ a3("option", { children: name }, name))
            }
          ),
          /* @__PURE__ */ a3(
            "select",
            {
              class: "golf-field",
              "aria-label": "Order",
              value: filter.costliestFirst ? "cost" : "play",
              onChange: ({ currentTarget }) => setFilter({ ...filter, costliestFirst: currentTarget.value === "cost" }),
              children: [
                /* @__PURE__ */ a3("option", { value: "play", children: "In order" }),
                /* @__PURE__ */ a3("option", { value: "cost", children: "Worst first" })
              ]
            }
          )
        ]
      }
    ),
    rows.length ? /* @__PURE__ */ a3(MoveList, { label: "Decisions", list: { rows, at }, onPick: look }) : /* @__PURE__ */ a3("p", { children: "No decision like that." })
  ] });
}
function Tags({ decision, players }) {
  const { grade, cost, aids, luck } = decision;
  return /* @__PURE__ */ a3("span", { class: "golf-tags", children: [
    /* @__PURE__ */ a3("span", { class: "golf-tag", "data-tone": grade, children: cost ? `${grade}: loses ${cost}` : grade }),
    aids.map((aid) => /* @__PURE__ */ a3("span", { class: "golf-tag", "data-tone": "aid", children: [
      "after ",
      aid
    ] }, aid)),
    luck && /* @__PURE__ */ a3("span", { class: "golf-tag", "data-tone": "luck", children: [
      /* @__PURE__ */ a3("bdi", { children: players[luck.seat]?.name }),
      ": luck ",
      luck.points
    ] })
  ] });
}

// src/review/Results.tsx
function Results({ players }) {
  const [opened, open] = s2(false);
  const figures2 = (player) => (opened ? player?.details : player?.figures) ?? [];
  return /* @__PURE__ */ a3("section", { class: "golf-results", "aria-label": "Luck and skill", children: [
    /* @__PURE__ */ a3("table", { children: [
      /* @__PURE__ */ a3("thead", { children: /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "col", children: "Player" }),
        figures2(players[0]).map(({ label }) => /* @__PURE__ */ a3("th", { scope: "col", children: label }, label)),
        opened && /* @__PURE__ */ a3("th", { scope: "col", children: "Moves" })
      ] }) }),
      /* @__PURE__ */ a3("tbody", { children: players.map((player, seat) => /* @__PURE__ */ a3("tr", { class: "golf-result", children: [
        /* @__PURE__ */ a3("th", { scope: "row", children: [
          /* @__PURE__ */ a3(LineKey, { player }),
          " ",
          /* @__PURE__ */ a3("bdi", { children: player.name })
        ] }),
        figures2(player).map(({ label, value }) => /* @__PURE__ */ a3("td", { "data-label": label, children: value }, label)),
        opened && /* @__PURE__ */ a3("td", { "data-label": "Moves", children: /* @__PURE__ */ a3(Grades, { player }) })
      ] }, seat)) })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-results-foot", children: [
      /* @__PURE__ */ a3("div", { children: figures2(players[0]).map(({ label, means }) => /* @__PURE__ */ a3("p", { children: [
        /* @__PURE__ */ a3("b", { children: [
          label,
          ":"
        ] }),
        " ",
        means
      ] }, label)) }),
      /* @__PURE__ */ a3(Button, { label: opened ? "Fewer figures" : "Details", onPress: () => open(!opened) })
    ] })
  ] });
}
function Grades({ player }) {
  return /* @__PURE__ */ a3("span", { class: "golf-tags", children: Object.entries(player.grades).map(([grade, count]) => /* @__PURE__ */ a3("span", { class: "golf-tag", "data-tone": grade, children: grade === "mistake" || grade === "blunder" ? counted(count, grade) : `${count} ${grade}` }, grade)) });
}

// src/review/Summary.tsx
var PAGES3 = ["Advice", "Luck and skill"].map((label) => ({ label, value: label }));
function Summary({ players, look, send }) {
  const [page, setPage] = s2("Advice");
  return /* @__PURE__ */ a3("div", { class: "golf-summary golf-cloth", children: /* @__PURE__ */ a3("div", { tabIndex: 0, "data-scrolls": true, children: /* @__PURE__ */ a3("div", { class: "golf-summary-sheet", children: [
    /* @__PURE__ */ a3(Options, { label: "Summary", value: page, options: PAGES3, onChange: setPage }),
    page === "Advice" ? /* @__PURE__ */ a3(Advice, { players, look, send }) : /* @__PURE__ */ a3(Results, { players })
  ] }) }) });
}
function Advice({ players, look, send }) {
  const seat = players.findIndex((player) => player.advice);
  const { advice, retries } = players[seat] ?? {};
  if (!advice) return null;
  const { leaks, best } = advice;
  const takeUp = ({ principle }, what) => send({ type: "takeup", principle: principle.key, what, seat });
  return /* @__PURE__ */ a3("section", { class: "golf-advice", "aria-label": "Advice", children: [
    /* @__PURE__ */ a3("header", { children: [
      /* @__PURE__ */ a3("h3", { children: leaks.length ? "What to work on" : retries ? "No one habit stands out" : "No costly moves" }),
      /* @__PURE__ */ a3(
        "select",
        {
          class: "golf-field",
          "aria-label": "Advice for",
          value: seat,
          onChange: ({ currentTarget }) => send({ type: "advise", seat: Number(currentTarget.value) }),
          children: players.map(({ name }, at) => /* @__PURE__ */ a3("option", { value: at, children: name }, at))
        }
      )
    ] }),
    /* @__PURE__ */ a3("ol", { children: [
      leaks.map((leak, at) => /* @__PURE__ */ a3(Point, { point: leak, sign: at + 1, children: [
        /* @__PURE__ */ a3(Button, { label: "Example", onPress: () => look(leak.at) }),
        /* @__PURE__ */ a3(Button, { label: "Lesson", onPress: () => takeUp(leak, "lesson") }),
        /* @__PURE__ */ a3(Button, { label: "Drill", onPress: () => takeUp(leak, "drill") })
      ] }, leak.principle.key)),
      best && /* @__PURE__ */ a3(Point, { point: best, sign: "★", children: /* @__PURE__ */ a3(Button, { label: "Best move", onPress: () => look(best.at) }) })
    ] })
  ] });
}
function Point({ point, sign, children }) {
  return /* @__PURE__ */ a3("li", { class: "golf-point", children: [
    /* @__PURE__ */ a3("span", { class: "golf-point-sign", "data-praise": typeof sign === "string", "aria-hidden": "true", children: sign }),
    /* @__PURE__ */ a3("p", { children: [
      /* @__PURE__ */ a3("b", { children: point.principle.name }),
      " ",
      /* @__PURE__ */ a3("small", { children: point.amount }),
      /* @__PURE__ */ a3("br", {}),
      /* @__PURE__ */ a3(Sentence, { line: point.line })
    ] }),
    /* @__PURE__ */ a3("span", { class: "golf-point-ways", children })
  ] });
}

// src/review/Report.tsx
var HELP = [
  ["The chart", "each player's chance of winning the match, move by move"],
  ["Loses", "how much worse a move was than the best one, in points or, in %, in chance of winning the match"],
  ["← →", "the move before or after"],
  ["B, N", "the one before or after in the list"],
  ["S, R, Escape", "summary, retry mistakes, leave"]
];
function Report2({ report, at, filtering: [chosen, setFilter], root, wayOut, keys, send }) {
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
  const presses = help ? { escape: () => setHelp(false) } : {
    arrowleft: () => look(now - 1),
    arrowright: () => look(now + 1),
    b: () => look(previous),
    n: () => look(next),
    s: () => look(null),
    r: retry,
    "?": () => setHelp(true),
    escape: moment?.what_if ? () => look(now) : wayOut?.leave ?? (() => look(null))
  };
  function onKey(key) {
    const press2 = presses[key.toLowerCase()];
    press2?.();
    return press2 !== void 0;
  }
  keys.current = onKey;
  const coach = {
    wonder: moment?.what_if ? void 0 : (move, show) => send({ type: "suppose", at: now, move, show }),
    compare: moment?.what_if ? void 0 : (move, against) => send({ type: "suppose", at: now, move, show: false, against }),
    lesson: (principle) => send({ type: "takeup", principle, what: "lesson", seat: null })
  };
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-review", inert: help, "data-at": moment?.at ?? "summary", children: [
      /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
        /* @__PURE__ */ a3("h2", { class: "golf-toolbar-hole", children: [
          /* @__PURE__ */ a3(Icon, { name: "flag" }),
          report.title
        ] }),
        /* @__PURE__ */ a3(KeyboardNote, {}),
        moment && /* @__PURE__ */ a3(
          Button,
          {
            look: "tool",
            icon: "branch",
            label: "Analyse",
            onPress: () => send({ type: "analyse", source: "review" })
          }
        ),
        /* @__PURE__ */ a3(Button, { look: "tool", icon: "scores", label: "Summary", disabled: !moment, onPress: () => look(null) }),
        /* @__PURE__ */ a3(Button, { look: "tool", icon: "hint", label: "Explain", onPress: () => setHelp(true) }),
        wayOut && /* @__PURE__ */ a3(Button, { look: "tool", icon: "close", label: `Back to ${wayOut.place}`, onPress: wayOut.leave })
      ] }),
      report.chart && /* @__PURE__ */ a3(Chart3, { report, svg: report.chart, at, listed: listed2, look }),
      moment ? /* @__PURE__ */ a3(
        Board,
        {
          board: moment.board,
          marks: moment.ranking.marks,
          forecast: selection.overlay.forecast,
          lit: moment.what_if ? moment.lit : selection.overlay.lit,
          preview: selection.row && played && { place: selection.row.place, card: null }
        }
      ) : /* @__PURE__ */ a3(Summary, { players, look, send }),
      /* @__PURE__ */ a3("div", { class: "golf-status", children: [
        moment && !moment.what_if && /* @__PURE__ */ a3(Button, { label: "Previous", repeats: true, disabled: previous === void 0, onPress: () => look(previous) }),
        /* @__PURE__ */ a3("p", { class: "golf-status-line", "aria-live": "polite", children: moment?.what_if ? /* @__PURE__ */ a3($, { children: [
          /* @__PURE__ */ a3("b", { children: "What if:" }),
          " ",
          /* @__PURE__ */ a3(Sentence, { line: moment.what_if })
        ] }) : decision ? /* @__PURE__ */ a3($, { children: [
          "Hole ",
          decision.hole,
          ": ",
          /* @__PURE__ */ a3(Sentence, { line: decision.line }),
          " ",
          /* @__PURE__ */ a3(Tags, { decision, players })
        ] }) : "Choose a moment on the chart or in the list." }),
        moment?.what_if && /* @__PURE__ */ a3(Button, { look: "primary", label: "As it was", onPress: () => look(now) }),
        moment && !moment.what_if && /* @__PURE__ */ a3(Button, { label: "Next", repeats: true, disabled: next === void 0, onPress: () => look(next) })
      ] }),
      /* @__PURE__ */ a3("div", { class: "golf-review-side", children: /* @__PURE__ */ a3("div", { children: [
        moment && /* @__PURE__ */ a3(Ranking, { ranking: moment.ranking, selection, coach }),
        /* @__PURE__ */ a3(
          Decisions,
          {
            report,
            at: moment ? at : null,
            listed: listed2,
            filter,
            setFilter,
            look: pick2,
            onKey
          }
        ),
        /* @__PURE__ */ a3(
          Button,
          {
            look: retries ? "primary" : "plain",
            label: retries ? `Retry mistakes (${retries})` : "No mistakes to retry",
            disabled: !retries,
            onPress: retry
          }
        )
      ] }) })
    ] }),
    help && /* @__PURE__ */ a3(Dialog, { title: "Reading a review", onClose: () => setHelp(false), children: HELP.map(([term, means]) => /* @__PURE__ */ a3("span", { children: [
      /* @__PURE__ */ a3("b", { children: [
        term,
        ":"
      ] }),
      " ",
      means
    ] }, term)) })
  ] });
}

// src/review/useReview.tsx
function useReview(root, review, { send, pending }, wayOut) {
  const keys = _2(null);
  const filtering = s2(null);
  if (!review) return null;
  const { report, graded } = review;
  if (!report) return { content: /* @__PURE__ */ a3(GradingBar, { share: graded ?? 0 }), onKey: () => false, scene: "grading" };
  const at = (pending.findLast((action) => action.type === "look") ?? report.moment)?.at ?? null;
  return {
    content: /* @__PURE__ */ a3(Report2, { ...{ root, report, at, filtering, wayOut, keys, send } }),
    onKey: (key) => keys.current?.(key) ?? false,
    scene: report.moment ? "review's moment" : "review's summary"
  };
}
function GradingBar({ share }) {
  return /* @__PURE__ */ a3("div", { class: "golf-reviewing golf-cloth", children: /* @__PURE__ */ a3("label", { children: [
    "Reviewing the match",
    /* @__PURE__ */ a3("progress", { value: share })
  ] }) });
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
    const [across2, down] = STEPS2[edge];
    panel.scrollBy(across2 * PAGE * panel.clientWidth, down * PAGE * panel.clientHeight);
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

// src/sound/useSound.ts
var quietly = () => {
};
var Speaker = class {
  context;
  waiting = [];
  /** This must be called from a click or a key press, since browsers let audio start only then. */
  wake() {
    try {
      this.context ??= new AudioContext();
    } catch {
      return;
    }
    this.resume();
  }
  /** Sounds wait for a context that is still starting. Only the latest wait, so that none pile up. */
  play(sounds) {
    if (!this.context) return;
    this.waiting = sounds;
    if (this.context.state === "running") this.flush();
    else this.resume();
  }
  /** The sound stops in mid-note, until `resume`. */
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
function useSound(root, playback, on, hidden) {
  const [speaker] = s2(() => new Speaker());
  const touched = _2(false);
  d2(() => {
    if (hidden) return speaker.suspend();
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
  }, [on, hidden]);
  d2(() => () => speaker.close(), [on]);
  d2(() => {
    const kinds = playback.passed.map((step) => step.kind);
    const kind = kinds.includes("deal") ? "deal" : kinds.findLast((each) => each in SOUNDS);
    if (kind && playback.animate && !hidden) speaker.play(SOUNDS[kind] ?? []);
  }, [playback.step]);
}

// src/home/PuzzleThemes.tsx
var THEMES = {
  opening: "Which cards to turn up first",
  "stock-or-pile": "Take the card on show, or draw",
  pairs: "Make them, and keep them open",
  "twos-and-kings": "What to do with the best cards",
  "face-down": "When to replace an unseen card",
  placing: "Where a new card should go",
  feeding: "What the next player must not get",
  "going-out": "End the hole, or wait",
  "last-turn": "One move left to make",
  "match-score": "Play for the totals"
};
function PuzzleThemes({ session: { send, close } }) {
  function start(theme) {
    close();
    send({ type: "startpuzzles", theme });
  }
  const footer = /* @__PURE__ */ a3(Button, { look: "primary", label: "Any theme", onPress: () => start(null) });
  return /* @__PURE__ */ a3(Dialog, { title: "Puzzles", shape: "wide", footer, onClose: close, children: [
    /* @__PURE__ */ a3("p", { class: "golf-dialog-note", children: "Choose a theme for ten puzzles near your rating. A hint counts as a miss." }),
    /* @__PURE__ */ a3("div", { class: "golf-puzzle-themes", children: Object.keys(THEMES).map((theme) => /* @__PURE__ */ a3("button", { type: "button", onClick: singleClick(() => start(theme)), children: [
      /* @__PURE__ */ a3("b", { children: capital(theme.replaceAll("-", " ")) }),
      " ",
      /* @__PURE__ */ a3("span", { children: THEMES[theme] })
    ] }, theme)) })
  ] });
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
  const footer = /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Button, { icon: "edit", label: "Edit the cards", onPress: () => study(true) }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: "Study", onPress: () => study(false) })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title: "Study a position", footer, onClose: session.close, children: [
    /* @__PURE__ */ a3(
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
    ),
    fault.note,
    /* @__PURE__ */ a3("p", { class: "golf-dialog-note", children: [
      "A line for each player, with ",
      /* @__PURE__ */ a3("code", { children: "/" }),
      " between rows and ",
      /* @__PURE__ */ a3("code", { children: "??" }),
      " for a face-down card. Suits are optional. You can add lines such as ",
      /* @__PURE__ */ a3("code", { children: "turn: Ben" }),
      " and ",
      /* @__PURE__ */ a3("code", { children: "drawn: 7" }),
      "."
    ] }),
    /* @__PURE__ */ a3(LeavingNote, { session })
  ] });
}

// src/keeping/Sharing.tsx
function CopyDeal({ session }) {
  useFetch(session, "code");
  const { code } = session.view.store;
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
  const footer = /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Button, { icon: "copy", label: "Copy again", disabled: !code, onPress: copy }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: "Done", onPress: session.close })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title: "Deal details", footer, onClose: session.close, children: [
    /* @__PURE__ */ a3(
      "input",
      {
        ref: field,
        class: "golf-field golf-code",
        "aria-label": "Deal code",
        readOnly: true,
        value: code?.code ?? "",
        onFocus: ({ currentTarget }) => currentTarget.select()
      }
    ),
    /* @__PURE__ */ a3("p", { class: "golf-kept-text", children: [
      /* @__PURE__ */ a3("b", { role: "status", children: said }),
      " ",
      code?.about
    ] }),
    /* @__PURE__ */ a3("p", { class: "golf-kept-quiet", children: "It shows no card. With “Play a deal code”, anyone gets the same deals." }),
    code && /* @__PURE__ */ a3(CopyLink, { kind: "deal", text: code.code })
  ] });
}
function PlayCode({ session }) {
  const { send, decision, close } = session;
  const fault = useFault("code");
  const field = _2(null);
  const deal = () => send({ type: "shared", decision, code: field.current?.value ?? "" });
  d2(() => field.current?.focus({ preventScroll: true }), []);
  return /* @__PURE__ */ a3(Dialog, { title: "Play a deal code", footer: /* @__PURE__ */ a3(Button, { look: "primary", label: "Deal", onPress: deal }), onClose: close, children: [
    /* @__PURE__ */ a3(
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
    ),
    fault.note,
    /* @__PURE__ */ a3("p", { class: "golf-kept-quiet", children: "Paste or type a code. It brings its own seats, holes and rules." }),
    /* @__PURE__ */ a3(LeavingNote, { session })
  ] });
}
function YourSeat({ session }) {
  useFetch(session, "comparison");
  const { comparison } = session.view.store;
  return /* @__PURE__ */ a3(Dialog, { title: "Expert in your seat", shape: "wide", onClose: () => session.open("scorecard"), children: [
    /* @__PURE__ */ a3("p", { class: "golf-kept-text", role: "status", children: comparison?.verdict ?? "Expert is playing your deals…" }),
    /* @__PURE__ */ a3("div", { class: "golf-compared", children: comparison?.cards.map((card) => /* @__PURE__ */ a3(ComparedCard, { card, seat: comparison.seat }, card.title)) })
  ] });
}
function ComparedCard({ card, seat }) {
  const row = (label, scores) => /* @__PURE__ */ a3("tr", { children: [
    /* @__PURE__ */ a3("th", { scope: "row", children: label }),
    scores.map((score, at) => /* @__PURE__ */ a3("td", { "data-own": at === seat, children: points(score) }, at))
  ] }, label);
  return /* @__PURE__ */ a3("table", { class: "golf-kept-table", children: [
    /* @__PURE__ */ a3("caption", { children: card.title }),
    /* @__PURE__ */ a3("thead", { children: /* @__PURE__ */ a3("tr", { children: [
      /* @__PURE__ */ a3("th", { scope: "col", children: "Hole" }),
      card.names.map((name, at) => /* @__PURE__ */ a3("th", { scope: "col", title: name, "data-own": at === seat, children: /* @__PURE__ */ a3("bdi", { children: name }) }, at))
    ] }) }),
    /* @__PURE__ */ a3("tbody", { children: [
      card.before.some(Boolean) && row("Before", card.before),
      card.scores.map((scores, at) => row(at + card.first_hole, scores))
    ] }),
    /* @__PURE__ */ a3("tfoot", { children: row("Total", card.totals) })
  ] });
}

// src/keeping/Past.tsx
function Past({ session, archive, page, turn, leave }) {
  const [deleting, setDeleting] = s2(null);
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
  if (!archive.matches.length && !page) return /* @__PURE__ */ a3("p", { class: "golf-kept-empty", children: "No match has been played yet." });
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("ul", { class: "golf-kept-list", children: archive.matches.map((match) => {
      const { id } = match;
      const verb = match.finished ? "review" : "resume";
      const asking = deleting === id;
      return /* @__PURE__ */ a3("li", { class: "golf-past", children: [
        /* @__PURE__ */ a3(Summary2, { match }),
        /* @__PURE__ */ a3("span", { class: "golf-kept-buttons", children: [
          asking ? /* @__PURE__ */ a3(Button, { label: "Delete for good", onPress: () => handle("delete", id) }) : /* @__PURE__ */ a3($, { children: [
            /* @__PURE__ */ a3(Button, { label: capital(verb), onPress: () => handle(verb, id) }),
            /* @__PURE__ */ a3(Button, { label: "Export", onPress: () => handle("export", id) })
          ] }),
          /* @__PURE__ */ a3(Button, { label: asking ? "Keep" : "Delete", onPress: () => setDeleting(asking ? null : id) })
        ] })
      ] }, id);
    }) }),
    /* @__PURE__ */ a3("div", { class: "golf-kept-buttons", children: [
      /* @__PURE__ */ a3(Button, { label: "Export all results", onPress: exportAll }),
      (page > 0 || archive.older) && /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3(Button, { label: "Newer", disabled: !page, onPress: () => turn(page - 1) }),
        /* @__PURE__ */ a3(Button, { label: "Older", disabled: !archive.older, onPress: () => turn(page + 1) })
      ] })
    ] })
  ] });
}
function Resume({ session: { view, send } }) {
  const match = view.store.resume;
  return match && /* @__PURE__ */ a3("div", { class: "golf-past golf-resume", children: [
    /* @__PURE__ */ a3(Summary2, { match }),
    /* @__PURE__ */ a3(Button, { label: "Resume", onPress: () => send({ type: "handle", verb: "resume", id: match.id }) })
  ] });
}
function Summary2({ match }) {
  const length = match.finished ? counted(match.holes, "hole") : `Hole ${match.hole} of ${match.holes}`;
  return /* @__PURE__ */ a3("div", { class: "golf-past-summary", children: [
    /* @__PURE__ */ a3("span", { class: "golf-past-seats", children: match.names.map((name, seat) => /* @__PURE__ */ a3("span", { title: `${name}, ${capital(match.levels[seat] ?? "a person")}`, children: [
      /* @__PURE__ */ a3("bdi", { children: name }),
      " ",
      /* @__PURE__ */ a3("b", { children: points(match.totals[seat] ?? 0) }),
      match.winners.includes(name) && /* @__PURE__ */ a3("span", { class: "golf-winner", children: "Won" })
    ] }, name)) }),
    /* @__PURE__ */ a3("span", { class: "golf-kept-quiet", children: [length, day(match.saved), match.kind].join(" · ") })
  ] });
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
function Statistics({ session }) {
  const { send, open, close, view } = session;
  const { archive, storing } = view.store;
  const { tab, asked } = session.browsing ?? OPENING;
  const setAsked = (asked2) => open("statistics", { tab, asked: asked2 });
  const leave = useFetch(session);
  d2(() => void (storing && send(asked)), [asked]);
  const practise = (theme) => send({ type: "practise", player: archive?.player ?? null, theme });
  const show = (tab2) => open("statistics", { tab: tab2, asked: tab2 === "Mistakes" && !asked.themes ? { ...asked, themes: true } : asked });
  return /* @__PURE__ */ a3(Dialog, { title: "Statistics", shape: "wide", onClose: close, children: /* @__PURE__ */ a3("div", { class: "golf-archive", children: [
    /* @__PURE__ */ a3("div", { class: "golf-archive-bar", children: [
      /* @__PURE__ */ a3(Options, { label: "Show", value: tab, options: TABS, onChange: show }),
      archive && tab === "Results" && /* @__PURE__ */ a3(
        "select",
        {
          class: "golf-field",
          "aria-label": "Matches counted",
          value: asked.kind ?? archive.kind,
          onChange: ({ currentTarget }) => setAsked({ ...asked, kind: currentTarget.value }),
          children: archive.kinds.map(({ value, label }) => /* @__PURE__ */ a3("option", { value, children: label }, value))
        }
      ),
      archive?.players.some((name) => name !== view.progress.player) && tab !== "Past matches" && /* @__PURE__ */ a3(
        "select",
        {
          class: "golf-field",
          "aria-label": "Player",
          value: asked.player ?? archive.player ?? "",
          onChange: ({ currentTarget }) => setAsked({ ...asked, player: currentTarget.value, kind: null }),
          children: archive.players.map((name) => /* @__PURE__ */ a3("option", { value: name, children: name }, name))
        }
      )
    ] }),
    !storing && /* @__PURE__ */ a3("p", { class: "golf-kept-empty", children: "This table was made with store=False, so it keeps nothing." }),
    archive && tab === "Results" && /* @__PURE__ */ a3(Results2, { archive }),
    archive && tab === "Mistakes" && /* @__PURE__ */ a3(Mistakes, { archive, practise }),
    archive && tab === "Past matches" && /* @__PURE__ */ a3(
      Past,
      {
        session,
        leave,
        archive,
        page: asked.page,
        turn: (page) => setAsked({ ...asked, page })
      }
    ),
    !!archive?.ungraded && /* @__PURE__ */ a3("p", { class: "golf-kept-quiet", children: [
      "Grading your decisions: ",
      counted(archive.ungraded, "match", "matches"),
      " to go."
    ] })
  ] }) });
}
function Results2({ archive }) {
  const { overall, tables } = archive;
  if (!overall) return /* @__PURE__ */ a3("p", { class: "golf-kept-empty", children: "No finished match of this kind yet." });
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("dl", { class: "golf-kept-tiles golf-cloth", children: FIGURES2.map(([key, label]) => /* @__PURE__ */ a3("div", { children: [
      /* @__PURE__ */ a3("dt", { children: label }),
      /* @__PURE__ */ a3("dd", { children: overall[key] })
    ] }, key)) }),
    /* @__PURE__ */ a3(PointsLost, { archive }),
    /* @__PURE__ */ a3("div", { class: "golf-scores-scroll golf-kept-scroll", tabIndex: 0, "data-scrolls": true, children: /* @__PURE__ */ a3("table", { class: "golf-kept-table", "aria-label": "By level and table size", children: [
      /* @__PURE__ */ a3("thead", { children: /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "col", children: "Against" }),
        FIGURES2.map(([key, label]) => /* @__PURE__ */ a3("th", { scope: "col", children: label }, key))
      ] }) }),
      /* @__PURE__ */ a3("tbody", { children: tables.map((tally) => /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "row", children: tally.label }),
        FIGURES2.map(([key]) => /* @__PURE__ */ a3("td", { children: tally[key] }, key))
      ] }, tally.label)) })
    ] }) })
  ] });
}
function PointsLost({ archive: { chart, trend, lost } }) {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!chart || !first || !last) return null;
  const label = `From ${first.lost.toFixed(2)} on ${day(first.ended)} to ${last.lost.toFixed(2)} on ${day(last.ended)}`;
  const points2 = trend.map(({ ended, lost: lost2, matches }) => ({
    ended,
    tip: `${lost2.toFixed(2)}: ${counted(matches, "match", "matches")}`
  }));
  return /* @__PURE__ */ a3("figure", { class: "golf-trend", children: [
    /* @__PURE__ */ a3("figcaption", { children: [
      /* @__PURE__ */ a3("b", { children: "Points lost per move" }),
      " ",
      /* @__PURE__ */ a3("span", { class: "golf-kept-quiet", children: [
        lost?.toFixed(2),
        " in all, ",
        last.lost.toFixed(2),
        " lately. Lower is better."
      ] })
    ] }),
    /* @__PURE__ */ a3(Trend, { svg: chart, label, points: points2 })
  ] });
}
function Mistakes({ archive: { themes }, practise }) {
  if (!themes) return null;
  if (!themes.length) return /* @__PURE__ */ a3("p", { class: "golf-kept-empty", children: "No mistakes yet. They are gathered from finished matches." });
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-past", children: [
      /* @__PURE__ */ a3("p", { class: "golf-past-summary golf-kept-quiet", children: "Ten at a time. Those you get wrong come back first." }),
      /* @__PURE__ */ a3(Button, { look: "primary", label: "Practise all themes", onPress: () => practise(null) })
    ] }),
    /* @__PURE__ */ a3("div", { class: "golf-themes", children: themes.map(({ theme, label, mistakes, due }) => /* @__PURE__ */ a3("button", { type: "button", class: "golf-button", "data-look": "plain", onClick: () => practise(theme), children: [
      label,
      " ",
      /* @__PURE__ */ a3("span", { class: "golf-kept-quiet", children: [
        counted(mistakes, "mistake"),
        ", ",
        due.toLocaleString(),
        " due"
      ] })
    ] }, theme)) })
  ] });
}

// src/progress/Players.tsx
function Players({ session: { view, send, close } }) {
  const { player, page } = view.progress;
  const field = _2(null);
  const before = _2(player);
  const fault = useFault("player");
  d2(() => void (player !== before.current && close()), [player]);
  function switchTo(name = field.current?.value ?? "") {
    send({ type: "switchplayer", name });
    if (name.trim().toLowerCase() === player.toLowerCase()) close();
  }
  return /* @__PURE__ */ a3(Dialog, { title: "Who is playing?", onClose: close, children: [
    /* @__PURE__ */ a3("div", { class: "golf-kept-buttons golf-players", children: page?.players.map((name) => /* @__PURE__ */ a3(Button, { look: name === player ? "primary" : "plain", label: name, onPress: () => switchTo(name) }, name)) }),
    /* @__PURE__ */ a3("div", { class: "golf-new-player", children: [
      /* @__PURE__ */ a3(
        "input",
        {
          ...fault.marks,
          ref: field,
          class: "golf-field",
          "aria-label": "A new player's name",
          placeholder: "A new player's name",
          onKeyDown: ({ key }) => key === "Enter" && switchTo()
        }
      ),
      /* @__PURE__ */ a3(Button, { label: "Add", onPress: () => switchTo() })
    ] }),
    fault.note,
    /* @__PURE__ */ a3("p", { class: "golf-dialog-note", children: "Lessons, puzzles and the next match count for this player." })
  ] });
}

// src/table/SeatList.tsx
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
var PERSON = "person";
function SeatRow({ number, seat, seats, levels, onChange, onRemove }) {
  const fault = useFault(`name ${number}`);
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "golf-form-seat", children: [
      /* @__PURE__ */ a3(
        "select",
        {
          class: "golf-field",
          "aria-label": `Seat ${number}`,
          value: seat.level ?? PERSON,
          onChange: ({ currentTarget: { value } }) => onChange(value === PERSON ? newPerson(seats, number) : computer(value)),
          children: [
            /* @__PURE__ */ a3("option", { value: PERSON, children: "Person" }),
            levels.map((level) => /* @__PURE__ */ a3("option", { value: level, children: [
              capital(level),
              " computer"
            ] }, level))
          ]
        }
      ),
      isPerson(seat) && /* @__PURE__ */ a3(
        "input",
        {
          ...fault.marks,
          class: "golf-field",
          "aria-label": `Name in seat ${number}`,
          value: seat.name,
          onInput: ({ currentTarget }) => onChange(person2(currentTarget.value))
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
    ] }),
    fault.note
  ] });
}
function SeatList({ form, seats, onChange }) {
  const added = seats.at(-1)?.level;
  return /* @__PURE__ */ a3("div", { class: "golf-form-seats", children: [
    seats.map((seat, at) => /* @__PURE__ */ a3(
      SeatRow,
      {
        number: at + 1,
        seat,
        seats,
        levels: form.levels,
        onChange: (changed) => onChange(seats.with(at, changed)),
        onRemove: seats.length > 2 ? () => onChange(seats.toSpliced(at, 1)) : void 0
      },
      at
    )),
    seats.length < form.most_seats && /* @__PURE__ */ a3(
      Button,
      {
        icon: "plus",
        label: "Add a player",
        onPress: () => onChange([...seats, added ? computer(added) : newPerson(seats, seats.length + 1)])
      }
    )
  ] });
}

// src/table/SetupForm.tsx
function SetupForm({ session, title, start, last, seats, onSeats, lead, children }) {
  const { view, decision, send, close } = session;
  const [holes, setHoles] = s2(last.holes);
  const [rules, setRules] = s2(last.rules);
  const submit = () => send({ type: start.type, decision, seats, holes, rules: rulesText(rules) });
  function submitOnEnter({ key, repeat, target }) {
    if (key === "Enter" && !repeat && target.matches("input")) submit();
  }
  const footer = /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(LeavingNote, { session }),
    /* @__PURE__ */ a3(Button, { look: "primary", label: start.label, onPress: submit })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title, shape: "wide", footer, onClose: close, children: [
    lead,
    /* @__PURE__ */ a3("div", { class: "golf-form-halves", onKeyDown: submitOnEnter, children: [
      /* @__PURE__ */ a3("div", { class: "golf-form", children: [
        children,
        /* @__PURE__ */ a3(SeatList, { form: view.form, seats, onChange: onSeats })
      ] }),
      /* @__PURE__ */ a3("div", { class: "golf-form", children: [
        /* @__PURE__ */ a3(
          Options,
          {
            label: "Holes",
            value: holes,
            options: last.hole_choices.map((value) => ({ value, label: `${value}` })),
            onChange: setHoles
          }
        ),
        /* @__PURE__ */ a3(HouseRules, { session, chosen: rules, onChange: setRules })
      ] })
    ] })
  ] });
}

// src/real/RealSetup.tsx
function RealSetup({ session }) {
  const { form, real_form: last } = session.view;
  const [seats, setSeats] = s2(last?.seats ?? []);
  if (!last) return null;
  return /* @__PURE__ */ a3(
    SetupForm,
    {
      session,
      title: "Real cards",
      start: { label: "Start", type: "startreal" },
      last: { ...last, rules: gameRules(form, last.game) },
      seats,
      onSeats: setSeats,
      lead: /* @__PURE__ */ a3("p", { class: "golf-dialog-note", children: "Play with your own deck, and tap each card's rank as it is shown. List the players in the order of play." })
    }
  );
}

// src/table/MatchForm.tsx
var MODES = [
  { value: 1, label: "Computer" },
  { value: 2, label: "Friends" },
  { value: 0, label: "Watch" }
];
function MatchForm({ session }) {
  const { form } = session.view;
  const [seats, setSeats] = s2(form.seats);
  const left = _2(/* @__PURE__ */ new Map()).current;
  function switchTo(mode) {
    left.set(modeOf(seats), seats);
    const names = [seats, ...left.values()].flatMap((each) => each.filter(isPerson).map(({ name }) => name));
    setSeats(left.get(mode) ?? seatsFor(mode, names));
  }
  return /* @__PURE__ */ a3(
    SetupForm,
    {
      session,
      title: "New match",
      start: { label: "Deal", type: "start" },
      last: { ...form, rules: rulesOf(form) },
      seats,
      onSeats: setSeats,
      lead: /* @__PURE__ */ a3(Resume, { session }),
      children: /* @__PURE__ */ a3(Options, { label: "Play", value: modeOf(seats), options: MODES, onChange: switchTo })
    }
  );
}

// src/table/Menu.tsx
function Menu2({ session }) {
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
      Review: act2({ type: "startreview" }),
      Puzzles: "puzzles",
      "Study a position": "position",
      "Save as lesson": () => command("save_lesson")
    },
    Scorecard: "scorecard",
    "Move log": "log",
    "Table settings": "settings",
    "How to play": "help",
    Keys: "keys"
  };
  return /* @__PURE__ */ a3(Dialog, { title: "Menu", shape: "menu", onClose: close, children: Object.entries(items).map(
    ([label, does]) => does && /* @__PURE__ */ a3(
      Button,
      {
        look: "item",
        label,
        disabled: label === "Review" && !prompt,
        onPress: typeof does === "string" ? () => open(does) : does
      },
      label
    )
  ) });
}

// src/table/Scorecard.tsx
function Hands({ board, scores }) {
  return /* @__PURE__ */ a3("div", { class: "golf-hands", style: { "--golf-across": board.seats.flatMap((seat) => seat.columns).length }, children: board.seats.map((seat, index) => /* @__PURE__ */ a3("div", { class: "golf-hand", children: [
    /* @__PURE__ */ a3("span", { class: "golf-hand-head", children: [
      /* @__PURE__ */ a3(Name, { class: "golf-score-name", name: seat.name }),
      /* @__PURE__ */ a3("b", { children: points(scores[index] ?? 0) })
    ] }),
    /* @__PURE__ */ a3(Layout, { seat, index }),
    /* @__PURE__ */ a3(Extras, { seat })
  ] }, index)) });
}
function ScoreTable({ board, match: { first_hole: first, before }, scores, winners }) {
  const holes = Array.from({ length: winners.length ? scores.length : board.holes - first + 1 }, (_3, at) => at);
  const hasEarlier = before.some(Boolean);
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
        hasEarlier && /* @__PURE__ */ a3("th", { scope: "col", children: "Before" }),
        holes.map((at) => /* @__PURE__ */ a3("th", { scope: "col", children: at + first }, at)),
        /* @__PURE__ */ a3("th", { scope: "col", children: "Total" })
      ] }) }),
      /* @__PURE__ */ a3("tbody", { children: board.seats.map((seat, index) => /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "row", children: /* @__PURE__ */ a3("span", { class: "golf-scores-player", children: [
          /* @__PURE__ */ a3(Name, { class: "golf-score-name", name: seat.name }),
          winners.includes(index) && /* @__PURE__ */ a3("span", { class: "golf-winner", children: "Winner" })
        ] }) }),
        hasEarlier && /* @__PURE__ */ a3("td", { children: points(before[index] ?? 0) }),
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
  const earlierHoles = board.hole - shown.match.first_hole;
  const scores = shown.match.scores.slice(0, board.scored ? earlierHoles + 1 : earlierHoles);
  const winners = finished ? shown.match.winners : [];
  const canDealAgain = winners.length > 0 && !session.view.real && session.view.room.role === "host";
  const mayStudy = !session.view.homework.withheld.includes("inspector");
  const analyse = mayStudy && /* @__PURE__ */ a3(Button, { label: "Analyse", onPress: () => session.send({ type: "analyse", source: "scorecard" }) });
  const footer = !finished ? analyse : /* @__PURE__ */ a3($, { children: [
    analyse,
    mayStudy && /* @__PURE__ */ a3(Button, { label: "Review", onPress: () => session.send({ type: "startreview" }) }),
    mayStudy && /* @__PURE__ */ a3(Button, { label: "Save as lesson", onPress: () => session.command("save_lesson") }),
    canDealAgain && /* @__PURE__ */ a3(Button, { label: "Expert in your seat", onPress: () => session.open("yourSeat") }),
    canDealAgain && /* @__PURE__ */ a3(Button, { label: "Replay this deal", onPress: () => session.command("replay") }),
    /* @__PURE__ */ a3(GoOnButton, { session })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title: finished ? spokenLine(prompt.status) : "Scorecard", shape: "wide", footer, onClose: close, children: [
    finished && prompt.early_ending && /* @__PURE__ */ a3("p", { class: "golf-dialog-text", children: prompt.early_ending }),
    /* @__PURE__ */ a3(ScoreTable, { board, match: shown.match, scores, winners }),
    board.scored && /* @__PURE__ */ a3(Hands, { board, scores: scores.at(-1) ?? [] }),
    winners.length > 0 && /* @__PURE__ */ a3(MatchHandicaps, { session })
  ] });
}

// src/room/Share.tsx
var NO_INVITATION = { links: [], addresses: [], reached_at: null };
function describe3({ address, adapter, virtual }) {
  return `${address} (${adapter}${virtual ? ", virtual" : ""})`;
}
function Share({ room, send, close, about, children }) {
  const { askForInvitation } = T2(HostContext);
  const [{ links, addresses, reached_at }, setInvitation] = s2(NO_INVITATION);
  const [picked, pick2] = s2();
  const address = ([picked, reached_at].flatMap((one) => addresses.filter((each) => each.address === one))[0] ?? addresses[0])?.address ?? "";
  const moves = room.on_network && reached_at !== null && picked === address && picked !== reached_at;
  const [name, setName] = s2();
  const guest = room.guests.find((each) => each.name === name) ?? room.guests[0];
  const link = links.find((each) => each.name === guest?.name);
  const ask = (what) => () => send({ type: "invite", what, name: guest?.name ?? "", address });
  d2(() => {
    setInvitation({ ...NO_INVITATION, addresses });
    return askForInvitation?.(setInvitation);
  }, [room.is_open, room.edition, JSON.stringify(room.guests.map(({ name: name2 }) => name2))]);
  const footer = /* @__PURE__ */ a3($, { children: [
    guest && /* @__PURE__ */ a3(Button, { label: "Stop sharing", onPress: ask("close") }),
    !room.on_network && /* @__PURE__ */ a3(Button, { look: "primary", label: "Open to the local network", onPress: ask("open") }),
    moves && /* @__PURE__ */ a3(Button, { look: "primary", label: "Move here, with new links", onPress: ask("open") })
  ] });
  return /* @__PURE__ */ a3(Dialog, { title: "Share", shape: "wide", footer: !room.obstacle && footer, onClose: close, children: [
    /* @__PURE__ */ a3("p", { class: "golf-share-note", children: room.obstacle ?? (room.on_network ? "Open to the local network over plain HTTP. Guests need the same Wi-Fi, and only a browser." : `${guest ? "These links work on this computer only. " : ""}Sharing opens this table to the local network over plain HTTP, which is not encrypted: do it on a network that you trust. Guests need a link, and see only their own view.`) }),
    addresses.length > 1 && /* @__PURE__ */ a3("label", { class: "golf-share-address", children: [
      /* @__PURE__ */ a3("span", { class: "golf-options-label", children: "Address" }),
      /* @__PURE__ */ a3("select", { value: address, onChange: ({ currentTarget }) => pick2(currentTarget.value), children: addresses.map((each) => /* @__PURE__ */ a3("option", { value: each.address, children: describe3(each) }, each.address)) })
    ] }),
    guest && /* @__PURE__ */ a3("div", { class: "golf-share", children: [
      /* @__PURE__ */ a3("img", { src: link?.qr, alt: "QR code of the link" }),
      /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3(
          Options,
          {
            label: "Link",
            value: guest.name,
            options: room.guests.map(({ name: name2, here }) => ({
              value: name2,
              label: `${name2 ?? "Watchers"}${here ? " ✓" : ""}`
            })),
            onChange: setName
          }
        ),
        /* @__PURE__ */ a3(Copyable, { link: link?.address ?? "", label: `Link for ${guest.name ?? "watchers"}` }),
        /* @__PURE__ */ a3("div", { class: "golf-share-row", children: [
          about(guest, link),
          /* @__PURE__ */ a3(Button, { label: "New link", onPress: ask("renew") })
        ] }),
        children
      ] })
    ] })
  ] });
}

// src/table/ShareTable.tsx
var HINTS = [
  { value: "forbid_hints", label: "No" },
  { value: "allow_hints", label: "Yes" }
];
function presence({ name, here, joined }) {
  if (name === null) return `${here} watching.`;
  if (here) return "Here.";
  return joined ? "Away just now." : "You play this seat until they join.";
}
function ShareTable({ session: { view, send, close } }) {
  function about(guest) {
    const { name } = guest;
    return /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3("p", { class: "golf-share-note", children: [
        presence(guest),
        " "
      ] }),
      name !== null && view.match && /* @__PURE__ */ a3(
        Button,
        {
          label: "Hand to a computer",
          onPress: () => send({ type: "invite", what: "hand_over", name, address: "" })
        }
      )
    ] });
  }
  return /* @__PURE__ */ a3(Share, { room: view.room, send, close, about, children: /* @__PURE__ */ a3(
    Options,
    {
      label: "Hints for guests",
      value: view.room.hints ? "allow_hints" : "forbid_hints",
      options: HINTS,
      onChange: (what) => send({ type: "invite", what, name: "", address: "" })
    }
  ) });
}

// src/table/panels.tsx
function Settings({ session: { view, send, close } }) {
  return /* @__PURE__ */ a3(Dialog, { title: "Table settings", onClose: close, footer: /* @__PURE__ */ a3(Button, { look: "primary", label: "Done", onPress: close }), children: view.settings.map(({ name, ...shown }) => /* @__PURE__ */ a3(Options, { ...shown, onChange: (value) => send({ type: "configure", name, value }) }, name)) });
}
function Log({ session }) {
  return /* @__PURE__ */ a3(Dialog, { title: "Move log", onClose: session.close, children: /* @__PURE__ */ a3(MoveLog, { session }) });
}
var PANELS2 = {
  menu: Menu2,
  form: MatchForm,
  leaving: Leaving,
  position: StudyPosition,
  puzzles: PuzzleThemes,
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
function Toolbar2({ session }) {
  const { shown, prompt, playback, command, open } = session;
  if (!shown) {
    return /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: /* @__PURE__ */ a3(Button, { look: "tool", icon: "home", label: "Home", onPress: () => session.send({ type: "go", to: "home" }) }) });
  }
  const { hole, holes } = session.study.board ?? shown.step.board;
  const { playing, withheld } = session.view.homework;
  return /* @__PURE__ */ a3("div", { class: "golf-toolbar", children: [
    playing !== null && /* @__PURE__ */ a3(
      Button,
      {
        look: "icon",
        icon: "back",
        label: "Back to the assignment",
        onPress: () => session.send({ type: "assigned", name: playing, parts: true })
      }
    ),
    /* @__PURE__ */ a3("span", { class: "golf-toolbar-hole", children: [
      /* @__PURE__ */ a3(Icon, { name: "flag" }),
      /* @__PURE__ */ a3("span", { children: [
        "Hole",
        " ",
        /* @__PURE__ */ a3("span", { children: [
          hole,
          " of ",
          holes
        ] })
      ] })
    ] }),
    /* @__PURE__ */ a3(KeyboardNote, {}),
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
      !withheld.includes("undo") && /* @__PURE__ */ a3(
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
      !withheld.includes("hints") && /* @__PURE__ */ a3(
        Button,
        {
          look: "tool",
          icon: "hint",
          label: "Hint",
          disabled: !prompt?.choices.length,
          onPress: () => session.study.consult("more")
        }
      )
    ] }),
    !withheld.includes("inspector") && /* @__PURE__ */ a3(
      Button,
      {
        look: "tool",
        icon: "inspect",
        label: session.study.inspector ? "Hide scores" : "Inspect",
        tip: session.study.inspector ? "Hide how good each move is" : "Inspect how good each move is",
        onPress: session.study.toggle
      }
    ),
    session.view.room.guests.length > 0 && /* @__PURE__ */ a3(Button, { look: "icon", icon: "share", label: "Sharing", onPress: () => open("share") }),
    /* @__PURE__ */ a3(Button, { look: "tool", icon: "scores", label: "Scorecard", onPress: () => open("scorecard") }),
    /* @__PURE__ */ a3(Switches, { session }),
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

// src/table/Table.tsx
var FOR_ONE_DECISION = ["form", "real", "code", "copy", "yourSeat", "leaving", "position"];
function press(session, root, key) {
  const { shown, prompt, study } = session;
  if (session.view.home) {
    const leaves = key === "escape" && !!(session.view.course ?? session.view.progress.page);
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
function sceneOf({ view: { home, course, homework, progress, real, aids }, study: { board } }) {
  if (homework.page) return `assignment ${homework.page.study?.title} ${homework.page.study?.at}`;
  if (home) return progress.page ? "progress" : course ? "course" : "home";
  const seats = board?.seats.map(({ name, level, columns, cards }) => [name, level, columns.length, cards.length]);
  return JSON.stringify([seats, board?.house_rules, !aids.inspector, !real]);
}
function Table({ kernel }) {
  useObservable(kernel);
  const { send } = kernel;
  const view = withPendingSettings(kernel.view, kernel.pending);
  const root = _2(null);
  const intermission = useIntermission(root, setting(view, "panic_key"));
  const playback = usePlayback(root, view.match, setting(view, "speed"), intermission.hidden);
  const cues = useCompany(root, playback, setting(view, "faces") === "company");
  useSound(root, playback, setting(view, "sound") === "true", intermission.hidden);
  const { step } = playback;
  const shown = view.match && step ? { match: view.match, step } : null;
  const prompt = shown && !playback.busy ? shown.match.prompt : null;
  const decision = view.match?.steps.at(-1)?.id ?? 0;
  const choose = useChooser(kernel, decision, prompt);
  const [opened, setOpened] = s2(null);
  const [scoreSeen, setScoreSeen] = s2(0);
  const asked = opened && (!FOR_ONE_DECISION.includes(opened.name) || opened.decision === decision) ? opened.name : null;
  const scoreIsDue = !view.home && step?.kind === "score" && step.id !== scoreSeen;
  const exit = exitFrom(view, send, opened?.browsing?.tab);
  const review = useReview(root, view.review, kernel, { ...exit, leave: () => send({ type: "leavereview" }) });
  const analyse = (ranks = []) => send({ type: "analyse", source: "lesson", ranks });
  const exercise = useExercise(
    root,
    view,
    send,
    exit,
    view.homework.withheld.includes("inspector") ? void 0 : analyse
  );
  const overlay = useAnalysis(root, view.analysis, view.settings, kernel) ?? exercise ?? review;
  const panel = overlay ? null : asked ?? (scoreIsDue ? "scorecard" : null);
  const covered = Boolean(panel || overlay || view.home && shown);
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
    if (overlay) return overlay.onKey(key);
    if (!panel && view.homework.page) return assignmentKeys.current?.(key) ?? false;
    if (!panel) return onTableKey(key.toLowerCase());
    if (key === "Escape") session.close();
    else if (key === "Enter" && panel === "scorecard" && prompt?.can_go_on) session.command("go_on");
    else return false;
    return true;
  }
  const Panel = panel && PANELS2[panel];
  const real = !view.home && !study.inspector && view.real;
  const ready = !kernel.waiting && !playback.busy;
  const lines = study.line ? [study.line] : prompt ? [...playback.passedLines, prompt.status] : playback.passedLines;
  return /* @__PURE__ */ a3(
    Frame,
    {
      root,
      label: "Golf table",
      kernel,
      saved: view.store.offered,
      settings: view.settings,
      data: { decision, ready },
      scene: overlay?.scene ?? sceneOf(session),
      announcement: view.home ? "" : lines.map(spokenLine).join(" "),
      onKey,
      children: [
        overlay?.content ?? /* @__PURE__ */ a3("div", { class: view.home ? void 0 : "golf-table", inert: panel !== null, children: [
          view.homework.page ? /* @__PURE__ */ a3(Assignment, { root, session, page: view.homework.page, keys: assignmentKeys }) : view.home && /* @__PURE__ */ a3(Home, { session, home: view.home }),
          !shown && view.room.role !== "host" && /* @__PURE__ */ a3("p", { class: "golf-status", children: "The host has not dealt yet." }),
          real && /* @__PURE__ */ a3(RealTable, { session, real }),
          !view.home && !real && study.board && /* @__PURE__ */ a3($, { children: [
            /* @__PURE__ */ a3(Toolbar2, { session }),
            /* @__PURE__ */ a3(Board, { board: study.board, cues: study.inspector?.board ? void 0 : cues, ...study.overlay }),
            /* @__PURE__ */ a3(Rail, { session }),
            /* @__PURE__ */ a3(SidePanel, { session })
          ] })
        ] }),
        /* @__PURE__ */ a3(StoreWarning, { session }),
        Panel && /* @__PURE__ */ a3(Panel, { session }),
        intermission.extent && /* @__PURE__ */ a3(
          Cover,
          {
            screen: setting(view, "intermission"),
            fullScreen: intermission.extent === "screen" && setting(view, "full_screen") === "true",
            onClose: intermission.end
          }
        )
      ]
    }
  );
}

// src/widgets/table.tsx
var mount = defineMount(Table);
var table_default = defineWidget(Table);
export {
  table_default as default,
  mount
};
