package web_test

import (
	"encoding/json"
	"math"
	"net/http"
	"strconv"
	"testing"

	"github.com/longrun-casino/casino/web"
)

func TestOddsPages(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	page := player.get("/odds/roulette").wantStatus(http.StatusOK).wantRow("Expected value (μ)", "−18/65")
	for number, net := range map[string]string{"0": "−33/65", "2": "−26/65", "3": "−23/65", "4": "−21/65", "35": "−19/65"} {
		page.wantRow(number, net)
	}
	player.get("/odds/roulette?number=1").wantRow("Expected value (μ)", "−34/65")
	player.get("/odds/slots").wantRow("Chance of winning", "1073/8000", "43/10648")
	player.get("/odds/slots?rules=Bell").wantRow("House edge", "5.55%")
	player.get("/odds/craps").wantText("add up to 5569/11880").
		wantRow("Chance of winning", "2/3", "244/495", "5569/11880")
	player.get("/odds/roulette?number=65").wantRefusal("from 0 to 64")
	player.get("/odds/craps?rules=vegas").wantRefusal("Unknown rules")
}

// A jackpot comes once in 10,648 spins, so one jackpot in two spins is outside the expected range.
func TestOddsPageComparesObservedAndExactFrequencies(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("slots", "amount=50&seed=27295")
	table.play("stake=5")
	table.play("stake=10")
	table.get("/odds/slots").
		wantRow("+19", "1 50.0%", "0.0 0.01%", "0–0", "", "Unusually many").
		wantRow("+4", "0 0.0%", "0.0 0.20%", "0–0", "", "Ordinary luck")
	// The results are +19 and −1 for each token, so the mean is 9 and the sample variance is 10² + 10².
	table.get("/odds/slots").
		wantRow("Mean", "+9.000", "μ = −0.984").
		wantRow("Standard deviation", "14.142", "σ = 0.312")
	table.get("/odds/slots?rules=bell").wantText("no rounds at these odds")
}

func TestSimulatorPageMatchesTheCommand(t *testing.T) {
	printed, err := casinoCommand(
		t,
		"simulate",
		"craps",
		"--rules=standard",
		"--max-bets=2000",
		"--runs=300",
		"--seed=9",
		"--json",
	).Output()
	var report struct{ Ruined, Unfinished int }
	if err != nil || json.Unmarshal(printed, &report) != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	player := openCasino(t, web.Config{}).visitor()
	page := player.get("/simulate?game=craps&rules=standard&max-bets=2000&runs=300&seed=9").
		wantText("ignores Classic roulette’s fee")
	// The expected result is 100 × 0.195567 − 50 = −30.44.
	player.get("/simulate?game=craps&rules=standard&runs=9").wantText("19.5567%", "2,152.78", "−30.44")
	player.get("/simulate?game=coin&strategy=martingale&bankroll=100000&goal=100001&seed=1").
		wantText("a gain only by luck")
	page.want("ruined", strconv.Itoa(report.Ruined), "unfinished", strconv.Itoa(report.Unfinished))
	player.get(page.find(".hint a").AttrOr("href", "")).want("ruined", page.mustValue("ruined"))
}

func TestEverySimulatorPresetRuns(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	questions := player.get("/simulate").wantText("Does doubling up beat the house?").mustFind(".cards a")
	for i := range questions.Length() {
		player.get(questions.Eq(i).AttrOr("href", "")).wantStatus(http.StatusOK).wantText("Mean gain or loss")
	}
}

func TestInvalidSimulationsAreRefused(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for query, reason := range map[string]string{
		"goal=50": "above the bankroll", "stake=0": "too low", "game=coin&win=2": "outside 0 to 1", "game=poker": "Unknown game",
		"runs=1000001": "from 1 to 1,000,000", "runs=0": "from 1 to 1,000,000.", "goal=none": "Set a maximum",
		"versus=red": "second plan", "game=spinner&rules=2:1x5,0x1": "Row 2", "strategy=labouchere&list=1,x": "Number 2 of the list", "bankroll=99999999999999999999": "too high",
	} {
		player.get("/simulate?" + query).wantRefusal(reason)
	}
}

func TestOddsPageComparesTwoBetsOverManyRounds(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	page := player.get("/odds/roulette?rules=american&versus=straight-17").wantStatus(http.StatusOK).
		wantRow("Chance of being ahead", "26.50%", "49.16%").
		wantRow("35", "37.68%", "60.68%").wantRow("Variance", "0.9972").wantText("360/361", "chances are exact")
	ahead := map[string]float64{}
	for _, row := range player.get(page.find(`#after a[href*="totals.csv"]`).AttrOr("href", "")).rows() {
		if must(strconv.Atoi(row["total"])) > 0 {
			ahead[row["bet"]] += must(strconv.ParseFloat(row["chance"], 64))
		}
	}
	if math.Abs(ahead["red:1"]-0.265023) > 1e-6 || math.Abs(ahead["straight-17:1"]-0.491567) > 1e-6 {
		t.Errorf("the file has %v ahead", ahead)
	}
	player.get("/odds/roulette?rules=american&rounds=1000000").wantRow("Chance of being ahead", "under 0.01%")
	player.get("/odds/roulette?rules=american&rounds=1000000&" + bet("red:9999 straight-1:997 odd")).
		wantText("chances are approximate")
	player.get("/odds/roulette?rules=european&rounds=1&" + bet("low high green")).wantStatus(http.StatusOK)
	for query, reason := range map[string]string{
		"slots?rounds=0": "too low", "slots?versus=red": `"red"`, "roulette?rules=european&versus=straight-00": "no 00",
		"craps?rules=casino&rounds=5&" + bet("field place-6"): "different times", "craps/totals.csv?rounds=x": "not a number",
	} {
		player.get("/odds/" + query).wantRefusal(reason)
	}
}

var acceptHTML = []string{"Accept", "text/html"}

func TestSimulatorKeepsFormValuesAndSeed(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	// The field choose is a game's button, which redraws the form and runs nothing.
	chosen := player.get("/simulate?game=craps&rules=standard&bankroll=77&strategy=paroli&choose=coin").
		wantStatus(http.StatusOK).
		want("ruined", absent)
	if chosen.find("[name=bankroll]").AttrOr("value", "") != "77" ||
		chosen.find("[name=strategy] [selected]").AttrOr("value", "") != "paroli" ||
		chosen.find("[name=win]").Length() != 1 {
		t.Errorf("choosing the coin lost the plan: %s", chosen.body)
	}
	redirect := player.get("/simulate?game=coin&win=47,4%25&list=1,2&seed=", acceptHTML...)
	pinned := redirect.wantStatus(http.StatusSeeOther).header.Get("Location")
	first := player.get(pinned, acceptHTML...).wantStatus(http.StatusOK).wantText("chance of winning of 47.4%")
	player.get(pinned, acceptHTML...).want("ruined", first.mustValue("ruined"))
	if seed := first.find("[name=seed]").AttrOr("value", absent); seed != "" {
		t.Errorf("pressing Simulate again would repeat the seed %s", seed)
	}

	// finished=40 repeats a simulation that ran out of time after 40 runs.
	timedOut := player.get("/simulate?game=coin&runs=900&finished=40&seed=5").
		wantText("40 runs that had finished, of 900")
	player.get(timedOut.find(".hint a").AttrOr("href", "")).want("ruined", timedOut.mustValue("ruined"))
	player.get("/simulate?game=coin&runs=40&seed=5").want("ruined", timedOut.mustValue("ruined"))
	player.get("/simulate?game=coin&bankroll=5000&max-bets=9").
		wantText("Of 10,000 runs, 100.0% were still playing after 9 bets")
}

func TestTwoPlansSideBySide(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	player.get("/simulate?game=roulette&rules=american&bankroll=20&strategy=dalembert&versus-strategy=paroli").
		wantText("D’Alembert: the figures", "36.0283%", "27.6044%")
	player.get("/simulate?game=craps&rules=casino&bankroll=200&goal=none&max-bets=9&bet=pass:10&versus=field:5,place-5:5,place-6:6,place-8:6").
		wantText("70/1671", "3569/10026")
}

func TestOddsPageShowsTheLastBetAndLinksToItsTable(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	player.get("/odds/roulette").wantText("best bet is 33 or 34", "worst is 1, at −34/65")
	player.get("/odds/slots").wantRow("Share of stakes paid back", "7556/8000 = 94.45%", "172/10648 = 1.62%")
	table := player.sit("roulette", "amount=100")
	table.play("number=18&times=5")
	table.play("number=17&times=30")
	page := player.get("/odds/roulette").
		wantRow("Expected value (μ)", "−20/65 = −4/13").
		wantText("number 17", "35 rounds on number 17 and number 18,")

	other := openCasino(t, web.Config{}).visitor()
	linked := other.get(page.find(`a:contains("Play this bet")`).AttrOr("href", ""))
	seated := other.post(
		"/roulette/sit",
		"step=0&amount=9&opening="+linked.find("[name=opening]").AttrOr("value", ""),
		htmx...)
	if got := seated.find("[name=number][checked]").AttrOr("value", ""); got != "17" {
		t.Errorf("the link seats a player on %q", got)
	}

	player.sit("slots", "amount=9&rules=bell").play("stake=3")
	player.get(player.get("/odds").header.Get("Location")).wantText("Bell slots", "your 1 round")
}
