// Puts chips on a casino's layout without waiting for the server. The slip lives in the form's
// own field, and the server says what a spot takes and what a slip stands to do: no payout is known here.
// web/internal/table/chips.go does the same when JavaScript is off, and web/e2e/tests/chips.spec.js tests both.
{
  /** @typedef {Map<string, number>} Slip */

  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement | null} */ (document.querySelector(`#seat [name="${name}"]`));

  /** @param {string} name */
  const read = (name) => field(name)?.value ?? "";

  /**
   * @param {string} name
   * @param {string} value
   */
  const write = (name, value) => {
    const input = field(name);
    if (input) input.value = value;
  };

  /** @param {string} [text] */
  const words = (text = "") => text.split(" ").filter(Boolean);

  /**
   * Reads a slip as the server writes it.
   * @param {string} [text]
   * @returns {Slip}
   */
  const parse = (text) => new Map(words(text).map((chip) => [chip.split(":")[0], Number(chip.split(":")[1]) || 0]));

  /** @param {Slip} slip */
  const format = (slip) => Array.from(slip, ([bet, stake]) => `${bet}:${stake}`).join(" ");

  /** @param {Slip} slip */
  const total = (slip) => Array.from(slip.values()).reduce((sum, stake) => sum + stake, 0);

  const spots = () => /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("#felt .spot"));

  /** @param {string} bet */
  const spotOf = (bet) => Array.from(spots()).find((spot) => spot.value === bet);

  const chosenChip = () => /** @type {HTMLInputElement} */ (document.querySelector("[name=chip]:checked")).value;

  /** What the latest reply says of a craps layout. Roulette has none. */
  const layout = () => document.getElementById("layout")?.dataset ?? {};

  /** The limits that the server has set for every bet that `layout` does not list, and for the whole round. */
  const tray = () => document.getElementById("tray")?.dataset ?? {};

  /** @param {HTMLButtonElement} spot */
  const limitOf = (spot) => {
    const listed = words(layout().open).find((limit) => limit.startsWith(`${spot.value}:`));
    const usual = [tray().unit, spot.dataset.closed ? 0 : tray().most];
    const [unit, most] = (listed?.split(":").slice(1) ?? usual).map(Number);
    return { unit, room: most - (parse(layout().riding).get(spot.value) ?? 0), closed: most === 0 };
  };

  /** @type {string[][]} The fields before each press, for Undo. */
  let history = [];
  const undone = ["bet", "down", "keep", "spent"];
  let lastSpin = "";
  let playingOut = 0;

  /** @param {boolean} showing False until a roll has been played out: the values are final, and the picture waits. */
  const draw = (showing = true) => {
    const [slip, riding, down] = [parse(read("bet")), parse(layout().riding), words(read("down"))];
    const won = words(/** @type {HTMLElement | null} */ (document.querySelector(".by-bet"))?.dataset.won);
    const spent = read("spent") !== "";
    if (showing) clearTimeout(playingOut);
    for (const spot of spots()) {
      const [added, up] = [slip.get(spot.value) ?? 0, riding.get(spot.value) ?? 0];
      const stake = (spent ? 0 : added) + (down.includes(spot.value) ? 0 : up);
      spot.dataset.value = String(stake);
      if (!showing) continue;
      const shown = added + up;
      spot.dataset.shown = String(shown);
      spot.dataset.chip = String([100, 25, 5].find((value) => shown >= value) ?? 1);
      spot.setAttribute("aria-label", `${spot.dataset.name}${stake ? `, stake ${stake}` : ""}`);
      spot.dataset.state = limitOf(spot).closed ? "closed" : "";
      if (spent && !limitOf(spot).closed) spot.dataset.state = won.includes(spot.value) ? "won" : "spent";
      if (down.includes(spot.value)) spot.dataset.state = "down";
    }
    const felt = document.getElementById("felt");
    if (felt && showing) felt.dataset.point = layout().point ?? "";
  };

  const askForQuote = () => document.getElementById("quote")?.dispatchEvent(new Event("chips"));

  /** @param {string} text */
  const tell = (text) => {
    setText("about-spot", text);
    setText("announcer", text);
  };

  /** @param {HTMLButtonElement} spot */
  const describe = (spot) => {
    const closed = limitOf(spot).closed && spot.dataset.shown === "0";
    return `${spot.dataset.name}. ${closed ? spot.dataset.closed : spot.title}`;
  };

  /** The tokens that are free to put down, before any of a slip's. */
  const balance = () => {
    const riding = parse(layout().riding);
    const returning = words(read("down")).reduce((sum, bet) => sum + (riding.get(bet) ?? 0), 0);
    return Number(document.querySelector('[data-testid="balance"]')?.getAttribute("data-value")) + returning;
  };

  /**
   * The one rule for adding chips. It rounds some tokens to the nearest whole number of the bet's units, and at least
   * one. It then cuts them to the bet's limit and to the free tokens. It returns what to tell the player.
   * @param {Slip} slip
   * @param {HTMLButtonElement} spot
   * @param {number} tokens
   */
  const raise = (slip, spot, tokens) => {
    const { unit, room, closed } = limitOf(spot);
    const held = slip.get(spot.value) ?? 0;
    const maxStake = Number(tray().maxStake) || Infinity;
    if (!closed && total(slip) >= maxStake) return `You can bet at most ${maxStake} in each round.`;
    const affordable = Math.floor((Math.min(balance(), maxStake) - total(slip)) / unit) * unit;
    const added = Math.min(Math.max(Math.round(tokens / unit), 1) * unit, room - held, affordable);
    if (added > 0) slip.set(spot.value, held + added);
    if (added > 0) return describe(spot);
    if (closed) return `${spot.dataset.name}. ${spot.dataset.closed}`;
    return room > held ? "You have too few tokens for that." : `${spot.dataset.name} is at its limit.`;
  };

  /**
   * @param {Slip} slip
   * @param {HTMLButtonElement} spot
   */
  const takeDown = (slip, spot) => {
    const [bet, name, down] = [spot.value, spot.dataset.name, words(read("down"))];
    if (slip.delete(bet)) return `${name} is lifted.`;
    if (!parse(layout().riding).has(bet)) return `${name} has no chip to take down.`;
    if (words(layout().staying).includes(bet)) return `${name} has its number, so it stays until it wins or loses.`;
    write("down", (down.includes(bet) ? down.filter((other) => other !== bet) : [...down, bet]).join(" "));
    return down.includes(bet) ? `${name} stays up.` : `${name} comes down with the next roll, and any odds on it.`;
  };

  /**
   * @param {Slip} slip
   * @param {string} [text]
   */
  const topUp = (slip, text) => {
    for (const [bet, stake] of parse(text)) {
      const [spot, lacking] = [spotOf(bet), stake - (slip.get(bet) ?? 0)];
      if (spot && lacking > 0) raise(slip, spot, lacking);
    }
    return text ? `The chips come to ${total(slip)}.` : "There is nothing of that to put down now.";
  };

  /**
   * Changes a slip for a press on a button, and returns what to say of it.
   * @param {HTMLButtonElement} button
   * @param {Slip} slip
   */
  const apply = (button, slip) => {
    const spot = button.name === "spot" ? button : button.value === "pick" && spotOf(read("pick"));
    if (spot) {
      const chip = chosenChip();
      if (chip === "down") return takeDown(slip, spot);
      if (read("spent") && !limitOf(spot).closed) {
        slip.clear();
        write("spent", "");
      }
      return raise(slip, spot, Number(chip));
    }
    if (button.name === "ready") {
      write("keep", button.value);
      return topUp(slip, layout().ready?.split("|")[Array.from(button.parentElement?.children ?? []).indexOf(button)]);
    }
    if (button.value === "rebet") return topUp(slip, layout().rebet ?? lastSpin);
    if (button.value === "double") {
      for (const [bet, stake] of Array.from(slip)) {
        const doubled = spotOf(bet);
        if (doubled) raise(slip, doubled, stake);
      }
      return slip.size ? `The chips come to ${total(slip)}.` : "Put chips down first, then double them.";
    }
    slip.clear();
    for (const name of ["down", "keep"]) write(name, "");
    return "The chips that were not yet played are cleared.";
  };

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest(".felt .controls [formmethod]");
    if (!(button instanceof HTMLButtonElement) || !("htmx" in window)) return;
    event.preventDefault();
    if (button.form?.classList.contains("htmx-request")) return; // the chips on the felt are being played
    if (button.value === "undo") {
      const before = history.pop();
      before?.forEach((value, i) => write(undone[i], value));
      tell(before ? "Undone." : "There is nothing to undo.");
    } else {
      const [before, slip] = [undone.map(read), parse(read("bet"))];
      tell(apply(button, slip));
      write("bet", format(slip));
      const pressedABet = button.name === "spot" || button.value === "pick";
      if (!pressedABet || read("bet") !== before[0]) write("spent", "");
      if (String(undone.map(read)) !== String(before)) history.push(before);
    }
    draw();
    askForQuote();
  });

  // A typed slip is drawn once the server has put it in its own words.
  /** @type {string | undefined} */
  let typed;
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target !== field("bet")) return;
    write("spent", "");
    typed = undefined;
    askForQuote();
  });
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target !== field("bet")) return;
    typed = target.value;
    askForQuote();
  });

  /** @param {Set<string>} won */
  const sweep = (won) => {
    const riding = parse(layout().riding);
    for (const spot of spots()) {
      const gone = spot.dataset.shown !== "0" && !riding.has(spot.value);
      const motion = won.has(spot.value) ? "winning" : "swept";
      if (!gone && motion === "swept") continue;
      spot.dataset.was = spot.dataset.shown;
      spot.classList.add(motion);
      setTimeout(() => spot.classList.remove(motion), 900);
    }
  };

  /** @type {HTMLElement | null} */
  let felt = null;
  /** @type {HTMLElement | null} */
  let live = null;

  const catchUp = () => {
    const [wasFelt, wasLive] = [felt, live];
    [felt, live] = [document.getElementById("felt"), document.getElementById("live")];
    if (!felt) return;
    const quoted = /** @type {HTMLElement | null} */ (document.querySelector("[data-slip]"))?.dataset.slip;
    if (typed === read("bet") && quoted) {
      write("bet", quoted);
      typed = undefined;
      draw();
    }
    if (felt !== wasFelt) {
      [history, lastSpin] = [[], read("spent") ? read("bet") : ""];
      draw();
    } else if (live !== wasLive && live?.classList.contains("fresh")) {
      [history, lastSpin] = [[], read("bet")];
      // The first ready slip has odds, which have been waiting for this point.
      const oddsAreDue = read("keep") === read("ready") && !layout().keep && layout().point !== "0";
      if (layout().point) write("bet", oddsAreDue ? (layout().ready?.split("|")[0] ?? "") : "");
      setText("about-spot", "");
      write("down", "");
      write("keep", layout().keep ?? "");
      write("spent", "yes");
      draw(false);
      clearTimeout(playingOut);
      playingOut = setTimeout(() => {
        sweep(new Set(words(/** @type {HTMLElement | null} */ (document.querySelector(".by-bet"))?.dataset.won)));
        draw();
        if (!layout().point) return;
        if (oddsAreDue && read("bet")) setText("about-spot", "Your odds are down, ready for the next roll.");
        askForQuote();
      }, playOutTime());
    } else if (live !== wasLive) {
      draw();
      askForQuote();
    }
  };
  document.addEventListener("DOMContentLoaded", catchUp);
  onExchange("htmx:finally:request", catchUp);

  for (const name of ["pointerover", "focusin"]) {
    document.addEventListener(name, ({ target }) => {
      const pointed = target instanceof Element && target.closest("#felt .spot");
      if (!pointed && !document.querySelector(".covered")) return;
      const covers = pointed instanceof HTMLButtonElement ? words(pointed.dataset.covers) : [];
      for (const spot of spots())
        spot.classList.toggle("covered", covers.includes(spot.value.replace("straight-", "")));
      if (pointed instanceof HTMLButtonElement) setText("about-spot", describe(pointed));
    });
  }
}
