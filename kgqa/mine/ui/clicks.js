element.addEventListener("click", ({ target }) => {
  const { row, skip, save } = target.closest("[data-row], [data-save]")?.dataset ?? {};
  if (row) trigger("select", { row, skip: skip ?? 0 });
  if (save) trigger("submit", { kind: save });
  if (target.closest("[data-shut]")) target.closest(".kg-records").removeAttribute("data-opened");
});
