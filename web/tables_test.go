package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web"
)

func TestRouletteSamples(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	table := player.sit("roulette", "amount=3&seed=2075")
	table.play("number=9").want("outcome", "15", "balance", "3").wantText("Seeded")
	table.play("number=12").want("outcome", "12", "balance", "18")
	player.get("/").want("roulette-balance", "18", "slots-balance", absent)
	table.do("leave", "").want("farewell", "17").wantText("Please play again")

	table.do("sit", "amount=2&seed=11674487")
	table.play("number=8").want("balance", "3").wantText("Ball 4. Your 8 is four above it: +1.")
	table.play("number=2").want("outcome", "40")
	table.play("number=19").want("outcome", "4")
	table.play("number=34").want("outcome", "28", "balance", "0", "farewell", "-1").wantText("Pay the gambling fee")
	table.reload().want("farewell", "-1")
}

func TestSlotsSampleAndTheMachinesBalance(t *testing.T) {
	table := openCasino(t, web.Config{Debug: true}).visitor().sit("slots", "amount=50&seed=27295")
	table.reload().want("machine-balance", "1000")
	table.play("stake=5").want("outcome", "7 7 7", "balance", "145", "machine-balance", "905")
	table.do("play", "stake=11").wantRefusal("too high").want("machine-balance", "905")
	table.play("stake=10").want("outcome", "3 21 5", "balance", "135", "machine-balance", "915")
	table.do("switch", "to=bell").want("balance", "135", "machine-balance", "10000")
	table.do("leave", "").want("farewell", "135", "machine-balance", "10000")

	openCasino(t, web.Config{}).visitor().sit("slots", "amount=50").play("stake=1").want("machine-balance", absent)
}

func TestAnOpenCrapsGameSurvivesARestartAndCanBeForfeited(t *testing.T) {
	c := openCasino(t, web.Config{})
	table := c.visitor().sit("craps", "amount=100&seed=107")
	table.play("stake=10").want("outcome", "6 6", "balance", "90", "point", absent)
	table.play("stake=5").want("outcome", "3 6", "balance", "85", "point", "9")
	c.restart()
	table.reload().want("outcome", "3 6", "balance", "85", "point", "9")
	table.play("stake=nonsense").want("outcome", "3 2", "balance", "85", "point", "9")
	table.play("").want("outcome", "6 1", "balance", "85", "point", absent)
	table.play("stake=5").want("balance", "80")
	table.play("stake=20").want("point", "10")
	table.play("stake=1").want("outcome", "6 4", "balance", "100")

	table.do("leave", "")
	table.do("sit", "amount=10&seed=7")
	table.play("stake=4").want("point", "8").wantText("Leave and lose 4")
	table.do("leave", "").want("farewell", "6")
}

func TestBadBetsChangeNothingAndUseNoDraw(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for _, game := range []struct {
		name, seed, good, outcome string
		bad                       map[string]string
	}{
		{"roulette", "2075", "number=+００９", "15", map[string]string{
			"": "Nothing was entered", "number=65": "from 0 to 64", "number=-1": "too low", "number=2.5": "decimal point",
		}},
		{"slots", "27295", "stake=%2B5", "7 7 7", map[string]string{
			"stake=0": "from 1 to 10", "stake=9": "more than your balance", "stake=ten": "not a number",
		}},
		{"craps", "107", "stake=%EF%BB%BF1%0D%0A", "6 6", map[string]string{
			"stake=10001": "from 1 to 10,000", "stake=9": "more than your balance", "stake=1,5": "comma",
		}},
	} {
		table := player.open("/" + game.name)
		table.do("play", game.good).wantRefusal("no seat")
		table.do("leave", "").wantRefusal("no seat")
		table.do("sit", "amount=8&rules=vegas").wantRefusal("Unknown rules")
		table.do("sit", "amount=8&seed=2147483648").wantRefusal("too high")
		table.do("sit", "amount=1.000").wantRefusal("from 1 to 1,000,000")
		table.do("sit", "amount=8&seed="+game.seed).want("error", absent)
		table.do("sit", "amount=500").wantRefusal("already have a seat")
		for form, reason := range game.bad {
			table.do("play", form).wantRefusal(reason).want("balance", "8")
		}
		for _, step := range []string{"", "&step=2", "&step=-1", "&step=x"} {
			table.post(table.path+"/play", game.good+step, htmx...).wantRefusal("out of date").want("balance", "8")
		}
		table.play(game.good).want("outcome", game.outcome)
	}
}

func TestFormsWorkWithoutJavaScript(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().open("/slots")
	const typed = `"><script>alert(1)</script>`
	refused := table.post("/slots/sit", table.form("rules=bell&seed=5&amount="+url.QueryEscape(typed))).
		wantRefusal("not a number")
	if refused.find(`html[lang] input[name=amount][aria-invalid]`).AttrOr("value", "") != typed ||
		strings.Contains(refused.body, "<script>a") ||
		refused.find(`input[name=rules][checked]`).AttrOr("value", "") != "bell" ||
		refused.find(`input[name=seed]`).AttrOr("value", "") != "5" {
		t.Errorf("what was typed is lost or unescaped: %s", refused.body)
	}
	for _, post := range [][2]string{{"sit", "amount=1,000&seed=27295&step=0"}, {"play", "stake=5&step=1"}, {"play", "stake=5&step=1"}} {
		if to := table.post("/slots/"+post[0], post[1]).
			wantStatus(http.StatusSeeOther).
			header.Get(
			"Location",
		); to != "/slots" {
			t.Errorf("%v leads to %q", post, to)
		}
	}
	if table.reload().want("balance", "1095").find(".fresh").Length() > 0 {
		t.Error("a reload plays the spin out again")
	}
}

func TestTheFragmentIsPartOfThePage(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("roulette", "amount=9&seed=2075") // a big win is shown only once
	fragment, _ := table.play("number=5").find("#live").Html()
	if page, _ := table.reload().find("#live").Html(); fragment == "" || page != fragment {
		t.Errorf("they differ:\n%s\n%s", fragment, page)
	}
}

func TestOneSeedGivesTheSameOutcomesInTheTerminal(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for _, game := range []struct{ name, rules, bet, answers, before, separator string }{
		{"roulette", "", "number=5", "500" + strings.Repeat(" 5", 30), "outcome is : ", ""},
		{"slots", "bell", "stake=1", "500" + strings.Repeat(" 1", 30), "Reels: ", " "},
		{"craps", "standard", "stake=1", strings.Repeat("y ", 30), "Player rolled ", " + "},
	} {
		command := casinoCommand(t, game.name, "--seed=-12345", "--rules="+game.rules)
		command.Stdin = strings.NewReader(game.answers)
		printed, err := command.Output()
		lines := strings.Split(string(printed), game.before)[1:]
		if err != nil || len(lines) < 30 {
			t.Fatalf("%v: %s", err, printed)
		}
		table := player.sit(game.name, "amount=500&seed=-12345&rules="+game.rules)
		for i, line := range lines {
			got := strings.ReplaceAll(table.play(game.bet).value("outcome"), " ", game.separator)
			if !strings.HasPrefix(line, got+",") && !strings.HasPrefix(line, got+" =") {
				t.Fatalf("%s, draw %d: %q in the browser, %q in the terminal", game.name, i, got, line)
			}
		}
	}
}

func TestSwitchingMachinesKeepsTheWholeBalanceAndTheSeed(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("slots", "amount=1000000&seed=27295")
	table.play("stake=5")
	table.get("/slots?rules=vegas").wantStatus(http.StatusUnprocessableEntity).want("balance", "1000095")
	table.do("switch", "to=vegas").wantRefusal("Unknown rules").want("balance", "1000095")
	table.do("switch", "to=bell").want("balance", "1000095").wantRow("Seeded", "27295")
}

func TestAnOutdatedFormForSittingDownIsReplaced(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("slots", "amount=5")
	if table.get("/slots?rules=bell", htmx...).find(`#seat [data-testid="play"]`).Length() != 1 {
		t.Error("the other tab gets no play button")
	}
}
