package marking_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/longrun-casino/casino/cmd/casino/internal/marking"
	"github.com/longrun-casino/casino/games/craps"
)

func assignments() map[string]marking.Assignment {
	return map[string]marking.Assignment{"dice": marking.Dice(), "simple": marking.Craps(craps.Simple), "craps": marking.Craps(craps.Setpoint), "roulette": marking.Roulette()}
}

// students returns a function that makes testdata/student under a name, which chooses its game and its mistake.
func students(tb testing.TB) func(name string) string {
	tb.Helper()
	folder := tb.TempDir()
	built := filepath.Join(folder, "student.exe")
	if printed, err := exec.Command("go", "build", "-o", built, "./testdata/student").CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, printed)
	}
	return func(name string) string {
		path := filepath.Join(folder, name+".exe")
		if err := os.Link(built, path); err != nil && !os.IsExist(err) {
			tb.Fatal(err)
		}
		return path
	}
}

func mark(tb testing.TB, options marking.Options, programs ...string) []marking.Report {
	tb.Helper()
	if options.Timeout == 0 {
		options.Timeout = time.Minute
	}
	reports, err := marking.Mark(tb.Context(), programs, options)
	if err != nil {
		tb.Fatal(err)
	}
	return reports
}

func TestEachPlantedMistakeIsNamed(t *testing.T) {
	t.Parallel()
	student := students(t)
	for game, cases := range map[string]map[string]string{
		"dice": {
			"right": "pass mod6", "plus1": "pass mod8-plus1", "clock": "pass other", "four": "rules mod6 It should roll five times; it rolled 4",
			"five": "never show a 6", "zero": "A die should show 1 to 6", "twins": "same face", "sum": "6 + 5 should be 11; it printed 12",
			"unseeded": "rules other The draws never change", "reseeds": "rules other The dice never change", "loaded": "not fair: 6 + 6", "banner": "wording mod6",
		},
		"simple": {
			"right": "pass mod6", "mac": "pass other", "clock": "; it never met", "forgets-12": "12 on a later roll should lose; it rolled again",
			"sevens": "not fair", "foreign": "wording mod6", "swaps": "7 on the first roll should win; it lost",
		},
		"craps": {
			"right": "pass mod6", "mod8+crlf": "pass mod8 ", "clock+plus1": "pass other", "unasked": `wording other Line 1 should be "Enter seed value: Player`,
			"forgets-12": "rules mod6 12 after the setpoint should lose; it rolled again", "rare": "12 after the setpoint should lose",
			"typo": "wording mod6", "typo+rare": "rules mod6 12 after", "shouts": `wording mod6 Line`, "foreign": "wording mod6", "foreign+forgets-12": "rules mod6 Line",
			"once": "The answer y should start another game", "crashes": "crash  It ended with exit status 2", "loops": "timeout mod6 It prints without end",
			"unseeded": "The draws never change", "bare": "wording", "bare+swaps": "should win; it lost", "reminds": "wording", "banner": "wording",
		},
		"roulette": {
			"right": "pass", "mac+crlf": "pass", "banner": "wording", "explains": "wording", "typo": "wording", "no-fee": "rules  The fee is not charged", "zero-pays": "A ball on 0 should lose even on bets 1 to 4",
			"half": "The same parity in the", "wraps": "a bet on 0 with the ball on 64 gained 7", "short": "never lands on 64", "credit": "should end when the tokens run out",
			"leaves-on-0": "A bet on 0 should be played", "picky": "A bet on 64 should be played", "reseeds": "never changes", "unseeded": "The draws never change",
		},
	} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			var mistakes, programs []string
			for mistake := range cases {
				mistakes, programs = append(mistakes, mistake), append(programs, student(game+"-"+mistake))
			}
			for i, r := range mark(t, marking.Options{Assignment: assignments()[game]}, programs...) {
				got := fmt.Sprint(r.Verdict, " ", r.Die, " ", r.Detail)
				if !strings.Contains(got, cases[mistakes[i]]) || strings.Contains(fmt.Sprint(r), "\x1b") || mistakes[i] == "right" && strings.Contains(got, "never met") {
					t.Errorf("%s: got %q, want %q", mistakes[i], got, cases[mistakes[i]])
				}
			}
		})
	}
}

func TestTheAnswersShowTheFaultAgain(t *testing.T) {
	t.Parallel()
	program := students(t)("craps-forgets-12")
	r := mark(t, marking.Options{Assignment: assignments()["craps"]}, program)[0]
	var seed, games int
	answers := r.Answers
	if n, _ := fmt.Sscanf(answers, "%d y (%d times) n", &seed, &games); n == 2 {
		answers = fmt.Sprint(seed, strings.Repeat(" y", games), " n")
	}
	command := exec.Command(program)
	command.Stdin = strings.NewReader(answers)
	printed, _ := command.Output()
	if line := strings.Split(string(printed), "\n")[r.Line-1]; `"`+line+`"` != r.Got || r.Expected != `"Player rolled 6 + 6 = 12 House wins!"` {
		t.Errorf("%+v, and its answers print %q", r, line)
	}
}

func TestOnlyDieMakesADieARequirement(t *testing.T) {
	t.Parallel()
	student := students(t)
	reports := mark(t, marking.Options{Assignment: marking.Dice(), Die: "mod8", Runs: 1}, student("dice-mod8"), student("dice-right"))
	if reports[0].Verdict != marking.Pass || !strings.Contains(reports[0].Detail, "never met") || reports[1].Verdict != marking.Rules || !strings.Contains(reports[1].Detail, "mod6") {
		t.Errorf("%+v", reports)
	}
	if r := mark(t, marking.Options{Assignment: marking.Dice(), Die: "mod6"}, student("dice-clock"))[0]; r.Verdict != marking.Pass || !strings.Contains(r.Detail, "cannot be told") {
		t.Errorf("a program seeded from the clock gets %+v", r)
	}
	if r := mark(t, marking.Options{Assignment: assignments()["craps"], Runs: 1}, student("craps-unasked+once"))[0]; r.Verdict != marking.Rules {
		t.Errorf("with one seed, a program that plays one game gets %+v", r)
	}
}

func TestAHangOrAChildStopsNothingElse(t *testing.T) {
	t.Parallel()
	student := students(t)
	forks := student("dice-forks")
	reports := mark(t, marking.Options{Assignment: marking.Dice(), Runs: 2, Timeout: 3 * time.Second}, student("dice-hangs"), forks, "missing.c", student("dice-right"))
	for i, want := range []string{"timeout It was still running", "left a child", "build It cannot be read", "pass"} {
		if got := fmt.Sprint(reports[i].Verdict, " ", reports[i].Detail); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	pid, err := os.ReadFile(forks + ".pid")
	if status, _ := os.ReadFile("/proc/" + string(pid) + "/status"); err != nil || strings.Contains(string(status), "(sleeping)") {
		t.Errorf("the child %s lives on: %v", pid, err)
	}
}

func TestSourcesAreCompiled(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("c++"); err != nil {
		t.Skip("there is no C++ compiler")
	}
	const right = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
	int seed;
	printf("Enter seed value: ");
	if (scanf("%d", &seed) == 1) srand(seed);
	for (int i = 0; i < 5; i++) { int a = rand() % 6 + 1; int b = rand() % 6 + 1; printf("Player rolled %d + %d = %d\n", a, b, a + b); }
}`
	folder := t.TempDir()
	for name, source := range map[string]string{"a.c": right, "b broken.cpp": "int main( {", "c.CPP": right, "notes.txt": ""} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	reports := mark(t, marking.Options{Assignment: marking.Dice()}, marking.Expand([]string{folder})...)
	left, _ := os.ReadDir(folder)
	if len(reports) != 3 || reports[0].Verdict != marking.Pass || !strings.Contains(reports[1].Detail, `"b broken.cpp:1`) || reports[2].Verdict != marking.Pass || len(left) != 4 {
		t.Errorf("%+v, leaving %v", reports, left)
	}
}

func TestAStudentWithNoProgramStillHasARow(t *testing.T) {
	t.Parallel()
	folder, handedIn := t.TempDir(), fstest.MapFS{}
	for _, name := range []string{"a/src/lab.cpp", "a/src/._lab.cpp", "a/notes/report.txt", "b/lab.zip", "__MACOSX/lab.cpp", ".git/hook.c", "c.c", "list.txt"} {
		handedIn[name] = &fstest.MapFile{}
	}
	if err := os.CopyFS(folder, handedIn); err != nil {
		t.Fatal(err)
	}
	want := []string{filepath.Join(folder, "a/src/lab.cpp"), filepath.Join(folder, "b"), filepath.Join(folder, "c.c")}
	if got := marking.Expand([]string{folder}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// BenchmarkThirtyPrograms marks correct ones that are already compiled. Use -benchtime=1x.
func BenchmarkThirtyPrograms(b *testing.B) {
	student := students(b)
	for _, name := range []string{"dice-right", "simple-right", "simple-clock", "craps-right", "roulette-right"} {
		b.Run(name, func(b *testing.B) {
			game, _, _ := strings.Cut(name, "-")
			for b.Loop() {
				for _, r := range mark(b, marking.Options{Assignment: assignments()[game]}, slices.Repeat([]string{student(name)}, 30)...) {
					if r.Verdict != marking.Pass {
						b.Fatalf("%+v", r)
					}
				}
			}
		})
	}
}
