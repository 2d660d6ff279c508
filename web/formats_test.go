package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web"
)

// testdata/v1 is a data folder in the first version of every format, with the
// cookies and a room's export that went with it. It is never made again: a new
// format gets a new folder and a test of its own.
func openVersion1(t *testing.T, without ...string) (*casino, map[string]*browser) {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	for _, name := range without {
		check(t, os.Remove(filepath.Join(dir, name)))
	}
	c, browsers := openCasino(t, web.Config{DataDir: dir, Debug: true}), map[string]*browser{}
	for line := range strings.Lines(string(must(os.ReadFile("testdata/v1/cookies.txt")))) {
		fields := strings.Fields(line)
		browsers[fields[0]] = c.visitor()
		browsers[fields[0]].setCookie(fields[1], fields[2])
	}
	return c, browsers
}

// carryOn continues three of the sample games in docs/rules.md.
func carryOn(player *browser) {
	player.open("/roulette").play("number=19").want("outcome", "4", "balance", "1")
	player.open("/slots").play("stake=10").want("outcome", "3 21 5", "balance", "135", "machine-balance", "915")
	player.open("/craps").play("").want("outcome", "3 2", "point", "9", "balance", "85")
}

func TestAVersion1CookieOpensWhole(t *testing.T) {
	_, browsers := openVersion1(t, "casino.db")
	carryOn(browsers["player"])
}

func TestAVersion1DatabaseOpensWhole(t *testing.T) {
	c, browsers := openVersion1(t)
	player := browsers["stale"] // its cookie is from before most of the play
	if rounds := player.get("/history.csv").rows(); len(rounds) != 4 || sum(t, rounds, "net") != 85 {
		t.Errorf("the history is %v", rounds)
	}
	player.get("/odds/slots").wantText("+191 100.0%")
	carryOn(player)
	browsers["forgotten"].get("/craps").want("balance", absent)

	c.visitor().get("/teach?key=c707252568442d0d94e0e4ebc6254c0a").wantStatus(http.StatusSeeOther)
	room := room{browsers["teacher"], "C3MPW"}
	room.wantTotals(1, 3)
	want := reply{t: t, status: http.StatusOK, body: string(must(os.ReadFile("testdata/v1/rounds.csv")))}.rows()
	for i, round := range room.rounds() {
		for column, value := range want[i] {
			if column != "time" && round[column] != value { // times are local
				t.Errorf("round %d has %s %s, want %s", i+1, column, round[column], value)
			}
		}
	}
	player.get("/room/C3MPW").want("stage", "play", "balance", "24").wantText("Golden Ibis")
	room.stage("look")
	player.get("/room/C3MPW").wantText("You predicted that you would be ahead")
	room.direct("students", "restore=1")
	room.wantTotals(2, 4)
}
