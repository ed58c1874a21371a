// Keeps the page live while a browser translates it. A translator swaps text nodes for nodes of its
// own, so Preact would go on to update, remove and insert before nodes that are no longer there.
// Each one that is taken is put back, empty. When Preact next changes an element, its text returns
// and the translation goes, which the translator answers by translating it afresh.
import { options } from "preact";

interface Translation {
  /** The page's own text nodes, and what they held. */
  emptied: Map<Node, string>;
  /** What the translator put in their place. */
  standIns: ChildNode[];
}

const translations = new WeakMap<Node, Translation>();

function childrenBefore(parent: Node, records: MutationRecord[]): ChildNode[] {
  const children: Node[] = [...parent.childNodes];
  for (const record of records.filter(({ target }) => target === parent).reverse()) {
    const place = record.previousSibling ? children.indexOf(record.previousSibling) + 1 : 0;
    children.splice(place, record.addedNodes.length, ...record.removedNodes);
  }
  return children as ChildNode[];
}

function untranslate(parent: Node): void {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const node of translation.standIns) node.remove();
  for (const [node, words] of translation.emptied) node.nodeValue = words;
}

function reclaimText(parent: Node, records: MutationRecord[]): void {
  const earlier = translations.get(parent);
  const emptied = earlier?.emptied ?? new Map<Node, string>();
  const own = childrenBefore(parent, records).filter((node) => !earlier?.standIns.includes(node));
  let previous: ChildNode | undefined;
  for (const node of own) {
    if (node instanceof Text && node.parentNode !== parent) {
      // The translator may have merged its neighbours into it, or moved it inside a stand-in.
      const words = records.find(({ target }) => target === node)?.oldValue ?? node.data;
      node.replaceWith(node.data);
      if (!emptied.has(node)) emptied.set(node, words);
      node.data = "";
      parent.insertBefore(node, previous ? previous.nextSibling : parent.firstChild);
    }
    if (node.parentNode === parent) previous = node;
  }
  if (emptied.size === 0) return;
  const standIns = [...parent.childNodes].filter((node) => !own.includes(node));
  translations.set(parent, { emptied, standIns });
  const showsOriginal = earlier?.standIns.length && standIns.length === 0;
  if (showsOriginal) untranslate(parent);
}

function afterTranslator(records: MutationRecord[]): void {
  const parents = records.filter(({ type }) => type === "childList").map(({ target }) => target);
  for (const parent of new Set(parents)) reclaimText(parent, records);
  observer.takeRecords();
}

function afterRender(records: MutationRecord[]): void {
  const rewritten = records.filter(({ type }) => type === "characterData");
  for (const { target } of rewritten) {
    if (target.parentNode) translations.get(target.parentNode)?.emptied.delete(target);
  }
  for (const { target } of records) {
    const parent = target instanceof Text ? target.parentNode : target;
    if (parent) untranslate(parent);
  }
  observer.takeRecords();
}

const observer = new MutationObserver(afterTranslator);
observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

// What changes during a render is Preact's doing, and all else is taken for a translator's. So a
// signal is read in a component, and never given as a child, which would write its text directly.
options.debounceRendering = (render) =>
  queueMicrotask(() => {
    afterTranslator(observer.takeRecords());
    render();
    afterRender(observer.takeRecords());
  });
