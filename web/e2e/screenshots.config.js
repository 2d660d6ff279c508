import config from "./playwright.config.js";

export default { ...config, testDir: "screenshots", projects: [config.projects[0]] };
