// Reads each board back from where its pieces are drawn, as "row column level direction" lines.
(() => {
  document.getAnimations().forEach((animation) => animation.finish());
  return [...document.querySelectorAll(".side")].map((side) => {
    const boxes = (/** @type {string} */ selector) =>
      [...side.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
    const [cells, pieces] = [boxes(".cell"), boxes(".piece")];
    const size = Math.sqrt(cells.length);
    const cellOf = (/** @type {DOMRect} */ box) => {
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return cells.findIndex((cell) => x >= cell.left && x < cell.right && y >= cell.top && y < cell.bottom);
    };
    return [...side.querySelectorAll(".piece")].map((element, index) => {
      const cell = cellOf(pieces[index]);
      const level = pieces.filter((other) => cellOf(other) === cell && other.y > pieces[index].y).length;
      const direction = element.getAttribute("data-direction");
      return `${element.textContent}: ${Math.floor(cell / size) + 1} ${(cell % size) + 1} ${level} ${direction}`;
    });
  });
})();
