package web_test

import (
	"encoding/json"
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
