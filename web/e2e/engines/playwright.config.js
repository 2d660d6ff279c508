// Playwright only runs these tests: its own builds of Firefox and WebKit are not the ones that people have.
export default { reporter: "list", timeout: 240_000, workers: 1, expect: { timeout: 15_000 } };
