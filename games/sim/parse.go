package sim

import (
	"maps"
	"math"
	"math/big"
	"regexp"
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

// ParseJob reads a job from what a person typed. The keys are named like the
// flags of casino simulate: game, rules, number, bet, win, strategy, list,
// bankroll, goal, stake, limit, max-bets, runs, seed and workers. All but game have
// defaults. Its errors are [*games.Refusal] values.
func ParseJob(typed map[string]string) (Job, error) {
	var job Job
	if err := job.parseBet(typed); err != nil {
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
	if noGoal {
		delete(given, "goal")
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

func (j *Job) parseBet(typed map[string]string) error {
	name, err := games.Choice{Field: "game", Name: "game", Options: append(catalog.Names(), Coin)}.Parse(typed["game"])
	if err != nil {
		return err
	}
	if name == Coin {
		j.Odds, j.Title, err = parseCoin(typed)
		return err
	}
	if typed["win"] != "" {
		return games.Refuse("win", "Only the coin takes a chance of winning; the rules of %s set its own.", name)
	}
	bet, err := catalog.ParseBet(typed)
	j.Title = bet.String()
	if bet.NetPerRoll != nil { // only a slip on the craps layout has a net per roll
		j.Working = bet.Slip
	} else {
		j.Odds = bet.Odds
		j.Cost = bet.Slip.Total()
	}
	return err
}

func parseList(text string, strategy Strategy) (list []int, _ error) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,;", r) }
	for _, typed := range strings.FieldsFunc(games.Normalize(text), isSeparator) {
		if strategy != Labouchere {
			return nil, games.Refuse("list", "Only labouchere takes a list; %s has no use for one.", strategy)
		}
		number, err := listNumbers().Parse(typed)
		if err != nil {
			return nil, games.Refuse("list",
				"Number %d of the list: %v Commas and spaces part the numbers, so write a thousand as 1000.",
				len(list)+1, err)
		}
		list = append(list, number)
	}
	return list, nil
}

// chancePattern matches a fraction, a decimal or a percentage. Its groups are the numerator, the denominator, the
// decimal and the percent sign. The limit of nine digits keeps the counts of the odds small, and the pattern excludes
// exponents, which could make big.Rat build a huge number.
var chancePattern = regexp.MustCompile(
	`^\+?(?:0*(\d{1,9}) ?/ ?0*(\d{1,9})|(-?(?:\d{1,9}\.?\d{0,9}|\.\d{1,9})) ?(%?))$`,
)

// parseCoin returns the odds and the title of the coin with the typed chance of winning.
func parseCoin(typed map[string]string) (games.Odds, string, error) {
	for _, field := range []string{"rules", "number", "bet"} {
		if typed[field] != "" {
			return nil, "", games.Refuse(
				field,
				"The coin has no %s to choose; give it a chance of winning instead.",
				field,
			)
		}
	}
	text, given := typed["win"]
	if !given {
		text = Defaults()["win"]
	}
	const advice = "Give a chance from 0 to 1, such as 18/38, 0.49 or 49%%."
	text = games.Normalize(text)
	if !strings.Contains(text, "/") {
		text = strings.Replace(text, ",", ".", 1) // a decimal comma
	} else if strings.Contains(text, ",") {
		return nil, "", games.Refuse("win", "Write the fraction without commas. "+advice)
	}
	parts := chancePattern.FindStringSubmatch(text)
	if parts == nil {
		return nil, "", games.Refuse(
			"win",
			"The chance of winning is not a fraction or a decimal of up to nine digits. "+advice,
		)
	}
	literal := parts[3]
	if literal == "" {
		literal = parts[1] + "/" + parts[2]
	}
	chance, ok := new(big.Rat).SetString(literal)
	if !ok {
		return nil, "", games.Refuse("win", "The chance %s divides by zero. "+advice, text)
	}
	if strings.HasSuffix(text, "%") {
		chance.Quo(chance, big.NewRat(100, 1))
	}
	if chance.Sign() < 0 || chance.Cmp(big.NewRat(1, 1)) > 0 {
		return nil, "", games.Refuse("win", "The chance %s lies outside 0 to 1. "+advice, text)
	}
	wins, cases := int(chance.Num().Int64()), int(chance.Denom().Int64())
	return games.NewOdds(
		games.Outcome{Label: "Win", Net: 1, Count: wins},
		games.Outcome{Label: "Lose", Net: -1, Count: cases - wins},
	), "coin, winning " + text, nil
}
