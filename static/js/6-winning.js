// A net gain counts the balance up and, for whoever has asked for sound, rings. Nothing else is celebrated.
{
  /** @type {AudioContext | undefined} */
  let audio;
  const soundIsOn = () => localStorage.getItem("sound") === "on";
  const showSound = () => document.getElementById("sound")?.setAttribute("aria-pressed", String(soundIsOn()));

  /** @param {number} grade From 1 to 3. */
  const ring = (grade) => {
    if (!audio || !soundIsOn()) return;
    const semitones = [0, 4, 7, 12, 16, 19, 24, 19, 24].slice(0, [0, 2, 4, 9][grade]);
    for (const [i, semitone] of semitones.entries()) {
      const [bell, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + 0.09 * i];
      bell.type = "triangle";
      bell.frequency.value = 523.25 * 2 ** (semitone / 12);
      volume.gain.setValueAtTime(0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
      bell.connect(volume).connect(audio.destination);
      bell.start(start);
      bell.stop(start + 0.5);
    }
  };

  /**
   * @param {HTMLElement} balance
   * @param {number} duration In milliseconds.
   */
  const countUp = (balance, duration) => {
    const [figure, began] = [balance.firstElementChild, performance.now()];
    const [from, to] = [Number(balance.dataset.was?.replaceAll(",", "")), Number(balance.dataset.value)];
    const frame = () => {
      const done = Math.min((performance.now() - began) / duration, 1);
      if (figure) figure.textContent = Math.round(from + (to - from) * done).toLocaleString("en");
      if (done < 1) requestAnimationFrame(frame);
    };
    frame();
  };

  // Browsers start audio only during a press.
  document.addEventListener("click", ({ target }) => {
    const toggled = target instanceof Element && target.id === "sound";
    if (toggled) localStorage.setItem("sound", soundIsOn() ? "off" : "on");
    if (!document.getElementById("sound") || !soundIsOn()) return showSound();
    audio ??= new AudioContext();
    void audio.resume();
    showSound();
    if (toggled) ring(1);
  });

  /** @type {HTMLElement | null} */
  let celebrated = null;
  document.addEventListener("DOMContentLoaded", showSound);
  onExchange("htmx:finally:request", () => {
    showSound();
    const live = document.getElementById("live");
    if (!live?.dataset.win || live === celebrated) return;
    celebrated = live;
    const [grade, wait] = [Number(live.dataset.win), playOutTime()];
    setTimeout(() => {
      if (!live.isConnected) return; // the player has bet again already
      const balance = /** @type {HTMLElement | null} */ (live.querySelector('[data-testid="balance"]'));
      if (balance && wait > 0) countUp(balance, 350 * grade);
      ring(grade);
    }, wait);
  });
}
