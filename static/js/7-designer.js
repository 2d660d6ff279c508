// Keeps a design in the address as it is typed, so that a reload or Back brings it again.
onExchange("htmx:after:swap", () => {
  const address = document.querySelector("#verdict [data-address]")?.getAttribute("data-address");
  if (address) history.replaceState(null, "", address);
});
