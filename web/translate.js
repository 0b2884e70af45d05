// A browser's Translate puts nodes of its own in place of our text nodes, and Leptos goes on writing
// to the old ones. So when Leptos touches a text node that was replaced, that node is put back, and
// the browser translates the new words. No view needs to know.
{
  /**
   * @param {Node[]} ours The text nodes that were taken out of one element.
   * @param {Node[]} theirs What was put into that element in the same step.
   */
  const watch = (ours, theirs) => {
    // Leptos makes no `<font>`, so these are surely a translation. In a parent of their own, the
    // text nodes also show when Leptos removes them, or puts something beside them.
    const holder = theirs[0].nodeName === 'FONT' ? document.createElement('span') : null;
    if (holder) holder.append(...ours);
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const [first, ...rest] = /** @type {ChildNode[]} */ (theirs);
      first.replaceWith(...(holder ? holder.childNodes : ours));
      rest.forEach((node) => node.remove());
    });
    for (const node of holder ? [holder] : ours) {
      observer.observe(node, { characterData: true, childList: true, subtree: true });
    }
  };

  new MutationObserver((changes) => {
    /** @type {Map<Node, {ours: Node[], theirs: Node[]}>} */
    const swaps = new Map();
    for (const { target, removedNodes, addedNodes } of changes) {
      const swap = swaps.get(target) || { ours: [], theirs: [] };
      swap.ours.push(...[...removedNodes].filter((it) => it instanceof Text && !it.parentNode));
      swap.theirs.push(...[...addedNodes].filter((it) => /^(FONT|#text)$/.test(it.nodeName)));
      swaps.set(target, swap);
    }
    for (const { ours, theirs } of swaps.values()) {
      if (ours.length === theirs.length) ours.forEach((text, at) => watch([text], [theirs[at]]));
      else if (ours.length && theirs.length) watch(ours, theirs);
    }
  }).observe(document, { childList: true, subtree: true });
}
