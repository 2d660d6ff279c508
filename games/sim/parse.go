package sim

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/random"
)

// Coin is the name of the simulator's own game: an even-money bet with any
// chance of winning.
const Coin = "coin"

// Defaults returns what [ParseJob] reads for the keys that have a fixed default.
func Defaults() map[string]string {
	return map[string]string{"win": "18/38", "strategy": string(Flat), "bankroll": "50", "stake": "1", "runs": "10,000"}
}

// defaultWords has the words that may be typed in an optional field in place of a number.
var defaultWords = map[string][]string{
	"goal": {"none", "double"}, "limit": {"none"}, "max-bets": {"none"}, "seed": {"fresh"},
}

// ParseJob reads a job from what a person typed. The keys are named like the
// flags of casino simulate: game, rules, number, bet, win, strategy, list,
// bankroll, goal, stake, limit, max-bets, runs, seed and workers. All but game have
// defaults. Its errors are [*games.Refusal] values.
func ParseJob(typed map[string]string) (Job, error) { return ParseJobWith(typed, catalog.ParseBet) }

// A BetParser reads the keys game, rules, bet and number, as [catalog.ParseBet] does.
type BetParser func(typed map[string]string) (catalog.Bet, error)

// ParseJobWith is like [ParseJob], for a caller that has its own way to look up rules. It does not call parseBet for
// the coin.
func ParseJobWith(typed map[string]string, parseBet BetParser) (Job, error) {
	var job Job
	if err := job.parseBet(typed, parseBet); err != nil {
		return Job{}, err
	}
	given := Defaults()
	maps.Copy(given, typed)
	choice := games.Choice{Field: "strategy", Name: "strategy"}
	for _, strategy := range Strategies() {
		choice.Options = append(choice.Options, string(strategy))
	}
	name, err := choice.Parse(strings.NewReplacer("'", "", "’", "", "è", "e", "È", "e").Replace(given["strategy"]))
	if err != nil {
		return Job{}, err
	}
	job.Strategy = Strategy(name)
	job.List, err = parseList(given["list"], job.Strategy)
	if err != nil {
		return Job{}, err
	}
	noGoal := games.Normalize(given["goal"]) == "none"
	for field, words := range defaultWords {
		if slices.Contains(words, games.Normalize(given[field])) {
			delete(given, field)
		}
	}
	for _, s := range job.settings() {
		if s.optional && games.Normalize(given[s.Field]) == "" {
			continue
		}
		*s.value, err = s.Parse(given[s.Field])
		if err != nil {
			return Job{}, err
		}
	}
	seeds := games.Range{Field: "seed", Name: "seed", Min: math.MinInt, Max: math.MaxInt}
	seed, fixed, err := random.ParseSeed(given["seed"], seeds)
	if err != nil {
		return Job{}, err
	}
	job.Seed = seed
	if !fixed {
		job.Seed = random.Secure().IntN(1_000_000_000)
	}
	if job.Goal == 0 && !noGoal {
		job.Goal = 2 * job.Bankroll
	}
	return job, job.check()
}

func (j *Job) parseBet(typed map[string]string, parse BetParser) error {
	name, err := games.Choice{Field: "game", Name: "game", Options: append(catalog.Names(), Coin)}.Parse(typed["game"])
	if err != nil {
		return err
	}
	if name == Coin {
		return j.parseCoin(typed)
	}
	if typed["win"] != "" {
		const reason = "You can set the chance of winning only for the coin. At %s, the rules decide it."
		return games.Refuse("win", reason, name)
	}
	bet, err := parse(typed)
	if err != nil {
		return err
	}
	j.Title, j.Heading, j.Words = bet.String(), bet.Title(), bet.Words()
	if bet.NetPerRoll != nil { // only a slip on the craps layout has a net per roll
		j.Working = bet.Slip
	} else {
		j.Odds = bet.Odds
		j.Cost = bet.Slip.Total()
	}
	return nil
}

func parseList(text string, strategy Strategy) (list []int, _ error) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,;", r) }
	for _, typed := range strings.FieldsFunc(games.Normalize(text), isSeparator) {
		if strategy != Labouchere {
			return nil, games.Refuse("list", "Only the labouchere system uses a list. Leave it out for %s.", strategy)
		}
		number, err := listNumbers().Parse(typed)
		if err != nil {
			return nil, games.Refuse("list",
				"Number %d of the list: %v Commas and spaces separate the numbers, so write a thousand as 1000.",
				len(list)+1, err)
		}
		list = append(list, number)
	}
	return list, nil
}

// parseCoin sets the odds and the titles of the coin with the typed chance of winning.
func (j *Job) parseCoin(typed map[string]string) error {
	for _, field := range []string{"rules", "number", "bet"} {
		if typed[field] != "" {
			return games.Refuse(field, "The coin has no %s to choose. Give it a chance of winning instead.", field)
		}
	}
	text, given := typed["win"]
	if !given {
		text = Defaults()["win"]
	}
	chance, err := games.ParseNumber("win", text)
	if err != nil {
		return err
	}
	if chance.Sign() < 0 || chance.Cmp(big.NewRat(1, 1)) > 0 {
		return games.Refuse("win",
			"The chance %s is outside 0 to 1. Give a chance such as 18/38, 0.49 or 49%%.", games.Quote(text))
	}
	j.Odds = games.NewExactOdds(
		[]games.Outcome{{Label: "Win", Net: 1}, {Label: "Lose", Net: -1}},
		[]*big.Int{chance.Num(), new(big.Int).Sub(chance.Denom(), chance.Num())},
	)
	text = games.NormalizeDigits(text)
	if !chance.IsFraction {
		text = strings.Replace(text, ",", ".", 1) // no chance has thousands, so this is a decimal comma
	}
	j.Title = "coin, winning " + text
	j.Heading = "A coin with a chance of winning of " + text
	j.Words = "the coin"
	return nil
}
