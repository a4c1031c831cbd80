/* global document, window */
'use strict';

const byId = (id) => document.getElementById(id);
const findings = [...document.querySelectorAll('.finding')].map((element) => ({
  element,
  words: element.querySelector('.words').textContent.toLowerCase(),
}));
const controls = ['search', 'kind', 'rule'].map(byId);

function filter() {
  const [search, kind, rule] = controls.map(({ value }) => value);
  const terms = search.toLowerCase().split(/\s+/);
  for (const { element, words } of findings) {
    element.hidden =
      (kind !== '' && element.dataset.kind !== kind) ||
      (rule !== '' && element.dataset.rule !== rule) ||
      !terms.every((term) => words.includes(term));
  }
  const shown = findings.filter(({ element }) => !element.hidden).length;
  byId('count').textContent = `Showing ${shown} of ${findings.length}`;
}

/** A link to a finding must not lead to one that a filter hides. */
function revealFinding({ target }) {
  const link = target.closest('a[href^="#finding-"]');
  if (!link || !byId(link.hash.slice(1))?.hidden) return;
  for (const control of controls) control.value = '';
  filter();
}

/** A step that is proved elsewhere opens in place, like any other. */
function copyProof({ target }) {
  const link = target.querySelector(':scope > .same');
  if (!link) return;
  const copy = byId(link.hash.slice(1)).cloneNode(true);
  for (const element of [copy, ...copy.querySelectorAll('[id]')]) element.removeAttribute('id');
  link.replaceWith(copy);
}

function unfoldForPrint() {
  const closed = document.querySelectorAll('details.more:not([open])');
  const setOpen = (open) => closed.forEach((details) => (details.open = open));
  setOpen(true);
  window.addEventListener('afterprint', () => setOpen(false), { once: true });
}

if (findings.length > 0) {
  byId('filters').hidden = false;
  byId('filters').addEventListener('input', filter);
  // A browser restores the controls after a reload without an input event.
  window.addEventListener('pageshow', filter);
  document.addEventListener('click', revealFinding);
  document.addEventListener('toggle', copyProof, true);
}
window.addEventListener('beforeprint', unfoldForPrint);
