package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web"
)

func TestTheHistoryAsCSV(t *testing.T) {
	c := openCasino(t, web.Config{})
	player := c.visitor()
	player.sit("roulette", "amount=3&seed=2075").play("number=9")
	player.sit("slots", "amount=50&seed=27295").play("stake=5")
	craps := player.sit("craps", "amount=20&seed=107")
	for range 4 {
		craps.play("stake=2")
	}
	lines := strings.Split(player.get("/history.csv").body, "\r\n")
	want := []string{
		"game,rules,round,bet,stake,outcome,net,balance,time,zone,fee,balance_after_fee",
		"roulette,classic,1,9,1,15,0,3,",
		"slots,classic,1,line,5,7|7|7,95,145,",
		"craps,setpoint,1,line,2,6+6,-2,18,",
		"craps,setpoint,2,line,2,3+6|3+2|6+1,-2,16,",
		"",
	}
	for i, line := range lines {
		if len(lines) != len(want) || !strings.HasPrefix(line, want[i]) {
			t.Fatalf("got %q, want %q", lines, want)
		}
	}
	if rounds := c.visitor().get("/history.csv").rows(); len(rounds) > 0 {
		t.Errorf("another player reads %v", rounds)
	}
	player.get("/history.csv?sep=tab").wantRefusal("comma or semicolon")
}

func TestHistoryPaginationAndChartOfALongSitting(t *testing.T) {
	c := openCasino(t, web.Config{})
	player := c.visitor()
	wheel, reels := player.sit("roulette", "amount=1000"), player.sit("slots", "amount=1000")
	for i := range 230 {
		wheel.play("number=3")
		if i%10 == 0 {
			reels.play("stake=1")
		}
	}
	seen := map[string]bool{}
	for next := "/history"; next != ""; {
		page := player.get(next)
		rows := page.find(".history tr:has(td)")
		for i := range rows.Length() {
			seen[rows.Eq(i).Text()] = true
		}
		next = page.find("[rel=next]").AttrOr("href", "")
		if next != "" && rows.Length() != 50 {
			t.Fatalf("a page of %d rounds", rows.Length())
		}
	}
	if rounds := player.get("/history.csv").rows(); len(seen) != 253 || len(rounds) != 253 {
		t.Errorf("%d rounds on the pages and %d in the file", len(seen), len(rounds))
	}

	chart := func() string { return wheel.reload().find("polyline.observed").AttrOr("points", "") }
	before := chart()
	c.restart()
	if len(strings.Fields(before)) != 100 || chart() != before {
		t.Errorf("before a restart the chart was %s\nand after it %s", before, chart())
	}
}

func TestForgetMe(t *testing.T) {
	c := openCasino(t, web.Config{})
	table, neighbour := c.visitor().sit("slots", "amount=50"), c.visitor().sit("slots", "amount=50")
	table.play("stake=1")
	neighbour.play("stake=1")
	kept := table.clone()
	table.post("/history/forget", "").wantStatus(http.StatusSeeOther)
	for range 2 {
		for _, browser := range []*browser{table.browser, kept.clone()} {
			browser.clone().get("/slots").want("balance", absent)
			browser.clone().get("/odds/slots").wantText("no rounds at these odds")
			browser.clone().get("/history").wantText("No rounds yet")
		}
		kept.clone().post("/slots/play", table.form("stake=1")).wantRefusal("as a new player")
		c.restart()
	}
	if rounds := neighbour.get("/history.csv").rows(); len(rounds) != 1 {
		t.Errorf("the neighbour has %d rounds", len(rounds))
	}
}
