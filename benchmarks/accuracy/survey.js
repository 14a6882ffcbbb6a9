// Lists the painted elements of a page whose source was annotated with `data-at`, parents first.
() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgba = (colour) => {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data];
  };
  const classesOf = (element) => [...element.classList].map((name) => `.${CSS.escape(name)}`);

  const selectorOf = (element) => {
    const steps = [];
    for (let at = element; at !== document.body; at = at.parentElement) {
      const position = [...at.parentElement.children].indexOf(at) + 1;
      steps.unshift(`${classesOf(at)[0] ?? at.localName}:nth-child(${position})`);
      if (document.querySelectorAll(steps.join(">")).length === 1) return steps.join(">");
    }
    return ["body", ...steps].join(">");
  };

  const inkOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };

  const describe = (element, parent) => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const ink = inkOf(element);
    const px = (name) => parseFloat(style[name]) || 0;
    const fill = rgba(style.backgroundColor);
    const behind = parent ? parent.backdrop : [255, 255, 255];
    const pictured = style.backgroundImage !== "none";
    const leading = px("lineHeight") || px("fontSize") * 1.2;
    const bordered = ["Top", "Right", "Bottom", "Left"].every(
      (side) => px(`border${side}Width`) > 0 && rgba(style[`border${side}Color`])[3] > 0,
    );
    const filled = fill[3] > 200 && String(fill.slice(0, 3)) !== String(behind);
    return {
      at: Number(element.dataset.at),
      parent_at: parent?.at ?? null,
      tag: element.localName,
      selector: selectorOf(element),
      kin: element.localName + classesOf(element).join(""),
      x: box.x,
      y: box.y + scrollY,
      width: box.width,
      height: box.height,
      ink_width: ink.width,
      text: (element.innerText ?? "").trim(),
      has_own_text: [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
      lines: Math.round(ink.height / leading),
      size: px("fontSize"),
      weight: px("fontWeight"),
      leading,
      align: style.textAlign,
      display: style.display,
      wraps: style.flexWrap === "wrap",
      pinned: ["fixed", "absolute", "sticky"].includes(style.position),
      disabled: Boolean(element.closest(":disabled, .disabled")),
      colour: rgba(style.color).slice(0, 3),
      // Null over a picture or a veil, where no single colour is behind the text.
      backdrop: pictured || (fill[3] > 0 && fill[3] <= 200) ? null : fill[3] > 200 ? fill.slice(0, 3) : behind,
      filled,
      bordered,
      shadowed: style.boxShadow !== "none",
      radius: px("borderTopLeftRadius"),
      padding: ["Top", "Right", "Bottom", "Left"].map((side) => px(`padding${side}`)),
      margin: ["Top", "Right", "Bottom", "Left"].map((side) => px(`margin${side}`)),
    };
  };

  const nodes = [];
  const visit = (element, parent) => {
    if (!element.dataset.at || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return;
    const node = describe(element, parent);
    if (node.x + node.width <= 0 || node.x >= innerWidth) return;
    nodes.push(node);
    for (const child of element.children) visit(child, node);
  };
  visit(document.body, null);
  return JSON.stringify({ nodes, sheets: [...document.styleSheets].map((sheet) => sheet.href).filter(Boolean) });
}
