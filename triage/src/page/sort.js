const body = document.querySelector("tbody");
const headers = [...document.querySelectorAll("th")];
const collator = new Intl.Collator("en", { numeric: true });
headers.forEach((header, column) => {
  header.addEventListener("click", () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const key = (row) => (row.cells[column].querySelector("summary") ?? row.cells[column]).textContent;
    body.append(...[...body.rows].sort((a, b) => sign * collator.compare(key(a), key(b))));
  });
});
