/* global document, window, location, NodeFilter, ResizeObserver */
'use strict';

const byId = (id) => document.getElementById(id);
const findings = [...document.querySelectorAll('.finding')].map((element) => ({
  element,
  words: wordsOf(element.querySelector('.words')),
}));
const controls = ['search', 'kind', 'rule'].map(byId);

function wordsOf(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return texts.join(' ').toLowerCase();
}

/** A term with a digit is an id and must match whole, so that TC-3 is not TC-30. The start of a hash is enough. */
function patternOf(term) {
  const literal = term.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  if (!/\d/.test(term) || /^[\da-f]{7,}$/.test(term)) return new RegExp(literal);
  const [before, after] = [/^[a-z\d]/.test(term) ? '(?<![a-z\\d])' : '', /\d$/.test(term) ? '(?![a-z\\d]|\\.\\d)' : ''];
  return new RegExp(before + literal + after);
}

function filter() {
  const [search, kind, rule] = controls.map(({ value }) => value);
  const patterns = search.toLowerCase().split(/\s+/).map(patternOf);
  for (const { element, words } of findings) {
    element.hidden =
      (kind !== '' && element.dataset.kind !== kind) ||
      (rule !== '' && element.dataset.rule !== rule) ||
      !patterns.every((pattern) => pattern.test(words));
  }
  const shown = findings.filter(({ element }) => !element.hidden).length;
  byId('count').textContent = `Showing ${shown} of ${findings.length}`;
}

/** A link must not lead to what a filter or a fold hides, nor silently to nothing. */
function reveal(hash) {
  // An anchor holds no `%`, but a mail program may have encoded its punctuation.
  const anchor = hash.slice(1).replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const target = byId(anchor);
  const isAbsent = !target && anchor.includes(':');
  byId('absent').hidden = !isAbsent;
  if (isAbsent) {
    byId('absent').textContent = `This page does not hold the finding ${anchor}.`;
    window.scrollTo(0, 0);
  }
  if (!target) return;
  if (target.closest('.finding')?.hidden) {
    for (const control of controls) control.value = '';
    filter();
  }
  for (let fold = target.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
  target.scrollIntoView();
}

/** The bar sticks only while its height is known, which changes as it wraps. */
function stickBar(bar) {
  const makeRoom = () => (document.documentElement.style.scrollPaddingTop = `${bar.offsetHeight + 16}px`);
  makeRoom();
  new ResizeObserver(makeRoom).observe(bar);
  bar.classList.add('stuck');
}

function showNewestCommit(picture) {
  const [head, frame] = [picture.querySelector('.head'), picture].map((each) => each?.getBoundingClientRect());
  if (head) picture.scrollLeft += head.right - frame.right;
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
  document.addEventListener('toggle', copyProof, true);
}
stickBar(document.querySelector('nav'));
document.querySelectorAll('.picture').forEach(showNewestCommit);
// A browser restores the controls after a reload without an input event.
window.addEventListener('pageshow', ({ persisted }) => {
  if (findings.length > 0) filter();
  if (!persisted) reveal(location.hash);
});
window.addEventListener('hashchange', () => reveal(location.hash));
// A link to the address that is already open changes no hash.
document.addEventListener('click', ({ target }) => {
  const link = target.closest('a[href^="#"]');
  if (link) reveal(link.hash);
});
window.addEventListener('beforeprint', unfoldForPrint);
