// After a net gain, counts the balance up and plays a chime if sound is on. No other result is celebrated.
{
  /** @type {AudioContext | undefined} */
  let audio;
  const soundIsOn = () => localStorage.getItem("sound") === "on";
  const updateSoundButton = () => document.getElementById("sound")?.setAttribute("aria-pressed", String(soundIsOn()));

  /** @param {number} grade The size of the win, from 1 to 3. */
  const playChime = (grade) => {
    if (!audio || !soundIsOn()) return;
    const notesByGrade = [0, 2, 4, 9];
    const semitones = [0, 4, 7, 12, 16, 19, 24, 19, 24].slice(0, notesByGrade[grade]);
    for (const [i, semitone] of semitones.entries()) {
      const oscillator = audio.createOscillator();
      const volume = audio.createGain();
      const start = audio.currentTime + 0.09 * i;
      oscillator.type = "triangle";
      oscillator.frequency.value = 523.25 * 2 ** (semitone / 12);
      volume.gain.setValueAtTime(0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
      oscillator.connect(volume).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(start + 0.5);
    }
  };

  /**
   * @param {HTMLElement} balance
   * @param {number} duration In milliseconds.
   */
  const countUp = (balance, duration) => {
    const figure = balance.firstElementChild;
    const began = performance.now();
    const [from, to] = [Number(balance.dataset.was?.replaceAll(",", "")), Number(balance.dataset.value)];
    const frame = () => {
      const done = Math.min((performance.now() - began) / duration, 1);
      if (figure) figure.textContent = Math.round(from + (to - from) * done).toLocaleString("en");
      if (done < 1) requestAnimationFrame(frame);
    };
    frame();
  };

  // Browsers allow audio to start only during a click or a key press.
  document.addEventListener("click", ({ target }) => {
    const toggled = target instanceof Element && target.id === "sound";
    if (toggled) localStorage.setItem("sound", soundIsOn() ? "off" : "on");
    if (!document.getElementById("sound") || !soundIsOn()) return updateSoundButton();
    audio ??= new AudioContext();
    void audio.resume();
    updateSoundButton();
    if (toggled) playChime(1);
  });

  /** @type {HTMLElement | null} */
  let celebrated = null;
  document.addEventListener("DOMContentLoaded", updateSoundButton);
  onHtmx("htmx:finally:request", () => {
    updateSoundButton();
    const live = document.getElementById("live");
    if (!live?.dataset.win || live === celebrated) return;
    celebrated = live;
    const grade = Number(live.dataset.win);
    const wait = drawAnimationTime();
    setTimeout(() => {
      if (!live.isConnected) return; // the player has bet again already
      const balance = /** @type {HTMLElement | null} */ (live.querySelector('[data-testid="balance"]'));
      if (balance && wait > 0) countUp(balance, 350 * grade);
      playChime(grade);
    }, wait);
  });
}
