package web_test

import (
	"testing"

	"github.com/longrun-casino/casino/web"
)

// Seed 376317 rolls 8, 10, 5, 6, 9, 8, 6.
func TestEveryRollSaysWhatHappenedToEachBet(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("craps", "rules=casino&amount=100&seed=376317")
	table.play(bet("pass:5 place-6:6")).wantText("The point is now 8.", "Your place bets are on now.", "Add odds")
	table.play(bet("come:5 hard-4:1")).wantText("Your come bet moves to 10.", "You can add odds on 10")
	table.play(bet("field:2") + "&down=hard-4").wantText("Hard 4 was taken down. Field loses 2.")
	table.play("").wantText("Place 6 wins 7.", "Place 6 stays on the layout.")
	table.play("").wantText("No bet wins or loses, so your bets stay. Pass line needs 8 before 7.")
	table.play("").wantText("Pass line wins 5. Place bets are off until a point is set.", "bet on the pass line now")
	table.play("").wantText("Place 6 was off, so it does not win.")
	for _, round := range table.get("/history.csv").rows() {
		if round["net"] == "-2" && round["bet"] != "field:2" {
			t.Errorf("a bet that was taken down is part of the round %v", round)
		}
	}
}

// Seed 376317 rolls 6+2, and then 4+6.
func TestALoneBetIsTakenDownWithNoRoll(t *testing.T) {
	c := openCasino(t, web.Config{})
	for _, times := range []string{"", "&times=10"} {
		table := c.visitor().sit("craps", "rules=casino&amount=100&seed=376317")
		table.play(bet("place-6:6")).want("balance", "94")
		marked := table.get("/craps?" + table.form("bet=&spot=place-6&chip=down&last-chip=25"))
		if got := marked.find("#play").Text(); got != "Take down" {
			t.Errorf("the play button says %q", got)
		}
		if got := marked.find("[name=chip][checked]").AttrOr("value", ""); got != "25" {
			t.Errorf("the selected chip is %q", got)
		}
		table.play("down=place-6"+times).
			want("balance", "100", "on-table", "0", "outcome", absent, "point", "8").
			wantText("Place 6 was taken down.")
		c.restart()
		table.reload().wantText("Place 6 was taken down.")
		table.play(bet("field")).want("outcome", "4 6", "balance", "101")
	}
}

func TestOddsSpotsSayWhatTheyPay(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("craps", "rules=casino&amount=100&seed=376317")
	table.play(bet("pass:5")).want("point", "8")
	page := table.reload()
	for bet, want := range map[string]string{
		"pass-odds": "6 to 5", "dont-pass-odds": "5 to 6", "come-odds-4": "2 to 1", "dont-come-odds-9": "2 to 3",
	} {
		if got := page.find(`[data-testid="spot-` + bet + `"] small`).Text(); got != want {
			t.Errorf("%s pays %q, want %s", bet, got, want)
		}
	}
}
