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
	page := player.get("/odds/roulette").wantStatus(http.StatusOK).wantRow("Expected net", "−18/65")
	for number, net := range map[string]string{"0": "−33/65", "2": "−26/65", "3": "−23/65", "4": "−21/65", "35": "−19/65"} {
		page.wantRow(number, net)
	}
	player.get("/odds/roulette?number=1").wantRow("Expected net", "−34/65")
	player.get("/odds/slots").wantRow("Hit rate", "43/10648", "1073/8000")
	player.get("/odds/slots?rules=Bell").wantRow("House edge", "5.55%")
	player.get("/odds/craps").wantText("add up to 5569/11880").wantRow("Hit rate", "5569/11880", "2/3", "244/495")
	player.get("/odds/roulette?number=65").wantRefusal("from 0 to 64")
	player.get("/odds/craps?rules=vegas").wantRefusal("Unknown rules")
}

// A jackpot comes once in 10,648 spins, so one in two spins is outside its band.
func TestOwnFrequenciesStandBesideTheExactOnes(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("slots", "amount=50&seed=27295")
	table.play("stake=5")
	table.play("stake=10")
	table.get("/odds/slots").
		wantRow("+19", "1 50.0%", "0.0 0.01%", "0–0", "", "Unusually many").
		wantRow("+4", "0 0.0%", "0.0 0.20%", "0–0", "", "Ordinary luck")
	table.get("/odds/slots?rules=bell").wantText("no rounds at these odds")
}

func TestThePageAndTheCommandSimulateAlike(t *testing.T) {
	printed, err := casinoCommand(t, "simulate", "craps", "--rules=standard", "--max-bets=2000", "--runs=300", "--seed=9", "--json").Output()
	var report struct{ Ruined, Unfinished int }
	if err != nil || json.Unmarshal(printed, &report) != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	player := openCasino(t, web.Config{}).visitor()
	page := player.get("/simulate?game=craps&rules=standard&max-bets=2000&runs=300&seed=9").wantText("fee are left out")
	player.get("/simulate?game=craps&rules=standard&runs=9").wantText("19.5567%", "2,152.78", "−30.44") // 100 × 0.195567 − 50
	player.get("/simulate?game=coin&strategy=martingale&bankroll=100000&goal=100001&seed=1").wantText("too few to meet the disaster")
	page.want("ruined", strconv.Itoa(report.Ruined), "unfinished", strconv.Itoa(report.Unfinished))
	player.get(page.find(".hint a").AttrOr("href", "")).want("ruined", page.value("ruined"))
}

func TestEveryReadyQuestionHasAnAnswer(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	questions := player.get("/simulate").wantText("Does doubling up beat the house?").find(".cards a")
	for i := range questions.Length() {
		player.get(questions.Eq(i).AttrOr("href", "")).wantStatus(http.StatusOK).wantText("Reached the goal")
	}
}

func TestImpossibleSimulations(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for query, reason := range map[string]string{
		"goal=50": "above the bankroll", "stake=0": "too low", "game=coin&win=2": "outside 0 to 1", "game=poker": "Unknown game",
		"runs=1000001": "from 1 to 1,000,000", "bankroll=99999999999999999999": "too high",
	} {
		player.get("/simulate?" + query).wantRefusal(reason)
	}
}

func TestWhereTwoBetsStandAfterManyRounds(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	page := player.get("/odds/roulette?rules=american&versus=straight-17").wantStatus(http.StatusOK).
		wantRow("Ahead", "26.50%", "49.16%").wantRow("35", "37.68%", "60.68%").wantRow("Variance", "0.9972").wantText("360/361", "chances are exact")
	ahead := map[string]float64{}
	for _, row := range player.get(page.find(`#after a[href*="totals.csv"]`).AttrOr("href", "")).rows() {
		if must(strconv.Atoi(row["total"])) > 0 {
			ahead[row["bet"]] += must(strconv.ParseFloat(row["chance"], 64))
		}
	}
	if math.Abs(ahead["red:1"]-0.265023) > 1e-6 || math.Abs(ahead["straight-17:1"]-0.491567) > 1e-6 {
		t.Errorf("the file has %v ahead", ahead)
	}
	player.get("/odds/roulette?rules=american&rounds=1000000").wantRow("Ahead", "under 0.01%")
	player.get("/odds/roulette?rules=american&rounds=1000000&" + bet("red:9999 straight-1:997 odd")).wantText("chances are approximate")
	player.get("/odds/roulette?rules=european&rounds=1&" + bet("low high green")).wantStatus(http.StatusOK)
	for query, reason := range map[string]string{
		"slots?rounds=0": "too low", "slots?versus=red": `"red"`, "roulette?rules=european&versus=straight-00": "no 00",
		"craps?rules=casino&rounds=5&" + bet("field place-6"): "different times", "craps/totals.csv?rounds=x": "not a number",
	} {
		player.get("/odds/" + query).wantRefusal(reason)
	}
}
