// Playwright is only the test runner here. The tests drive the system's Firefox and WebKit, because Playwright's own
// builds differ from the ones that people use.
export default { reporter: "list", timeout: 240_000, workers: 1, expect: { timeout: 15_000 } };
