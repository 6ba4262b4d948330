/** This Intermission screen imitates a code editor. */

import { Strip, Tools } from "./parts";
import "./editor.css";

const SOURCE = `"""Match supplier invoices to purchase orders."""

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

/** Each group has a colour in editor.css: strings, comments, keywords, calls, types and numbers. */
const TOKEN =
  /("+[^"]*"+)|(#.*)|\b(from|import|class|def|for|in|if|elif|is|return|yield|continue|lambda)\b|(@?\b[a-z_]+(?=\())|\b([A-Z]\w+)|\b(\d+)|\w+|\s+|./g;

const FILES = [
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
  "README.md",
];

function Source() {
  return (
    <>
      {SOURCE.map((line, number) => (
        <div key={number} data-line={number + 1}>
          {[...line.matchAll(TOKEN)].map(([text, ...kinds], at) => (
            <span key={at} data-token={kinds.findIndex(Boolean)}>
              {text}
            </span>
          ))}
        </div>
      ))}
    </>
  );
}

export function Editor() {
  return (
    <>
      <Strip look="tabs" items={["File", "Edit", "Selection", "View", "Go", "Run", "Terminal", "Help"]} />
      <div class="golf-screen-body">
        <div class="golf-editor-tools">
          <Tools from={5} />
        </div>
        <Strip look="side" items={FILES} chosen={7} />
        <div class="golf-editor">
          <Strip look="tabs" items={["models.py", "reconcile.py  ●", "test_reconcile.py", "settings.py"]} chosen={1} />
          <div class="golf-editor-code">
            <Source />
            <div class="golf-editor-map">
              {SOURCE.map((line, at) => (
                <i key={at} style={{ marginLeft: `${line.search(/\S|$/)}px`, width: `${line.trim().length}px` }} />
              ))}
            </div>
          </div>
          <Strip look="tabs" items={["PROBLEMS", "OUTPUT", "TERMINAL"]} chosen={2} />
          <div class="golf-editor-terminal">
            {
              "$ make test\ntests/test_accounts.py ..................           [ 40%]\ntests/test_reconcile.py ..........................  [100%]\n"
            }
            <span data-token="4">44 passed in 2.31s</span>
            {"\n$ █"}
          </div>
        </div>
      </div>
      <Strip
        look="status"
        items={["fix/invoice-tolerance*", "0 problems", "Ln 20, Col 36", "Spaces: 4", "UTF-8", "Python"]}
      />
    </>
  );
}
