// Package tour draws the tour of why the house wins.
package tour

import (
	"fmt"
	"math"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/templates/ui"
)

// A Visit is how far a visitor has come. It is all in the page's address.
type Visit struct {
	Screen  int    // from 1. The one after the last is the summary
	Guesses string // for each screen, the digit of the choice that was made, or a dash
	Done    int    // how much of the screen's one thing has been done: spins, zeros or nights
	Seed    int
}

// A screen asks for one guess, and has one thing to do.
type screen struct {
	title, question string
	choices         []string
	right           int
	lesson          string // the sentence that it ends with
	most            int    // the limit on [Visit.Done]
	enough          int    // how much must be done before that sentence is shown
	activity        func(Visit) templ.Component
}

func screens() []screen {
	return []screen{
		{
			title: "A fair wheel",
			question: "This wheel has 18 red pockets and 18 black. You bet 1 token on red. " +
				"If the ball lands on red you gain 1, and if not you lose 1. Who has the advantage?",
			choices:  []string{"You", "The casino", "Neither"},
			right:    2,
			lesson:   "Half the pockets pay you and half take from you, so luck moves you up and down but favours nobody.",
			most:     10_000,
			enough:   10,
			activity: fairWheel,
		},
		{
			title: "The green pockets",
			question: "A real wheel also has two green pockets, and a bet on red loses on both. " +
				"Of every 100 tokens bet, how many does the casino keep on average?",
			choices: []string{"None", "About 5", "About 25", "About 50"}, right: 1,
			lesson: "Red and black cancel out, so the two green pockets are the casino’s whole profit: " +
				"about 5 of every 100 tokens bet, which is called the house edge.",
			most: 2, enough: 2, activity: addingZeros,
		},
		{
			title: "A thousand gamblers",
			question: "A thousand people each bet 1 token on red, again and again. " +
				"After 10,000 spins, how many have more than they started with?",
			choices:  []string{"About 500", "About 400", "About 50", "Almost surely none"},
			right:    3,
			lesson:   "Luck can beat the green pockets for an evening, but the longer people play, the fewer are still ahead.",
			most:     9,
			enough:   9,
			activity: crowd,
		},
		{
			title:    "Is black due?",
			question: "The ball has just landed on red five times in a row. Which is more likely on the next spin?",
			choices:  []string{"Black", "Red", "They are equally likely"}, right: 2,
			lesson: "The wheel has no memory: after any run of reds, it still has 18 red pockets and 18 black.",
			most:   5_000, enough: 1_000, activity: streaks,
		},
		{
			title: "Doubling up",
			question: "You have 63 tokens. Bet 1 on red, and double your bet after each loss. " +
				"Your first win pays back all your losses, and 1 more. Does that beat the casino?",
			choices: []string{"Yes", "It breaks even", "No"},
			right:   2,
			lesson: "Doubling up swaps many tiny wins for a rare huge loss, " +
				"and on average that loss costs more than all the wins.",
			most:     manyTries,
			enough:   manyTries,
			activity: doubling,
		},
		{
			title:    "Be the casino",
			question: "Now the wheel is yours. Each night, players make 200 bets of 1 token. How often will you lose money?",
			choices: []string{
				"Never",
				"Some nights, but almost never a whole year",
				"Some nights, and some whole years",
			},
			right:    1,
			lesson:   "The casino needs no luck: it takes so many bets that its small edge becomes almost certain profit.",
			most:     365,
			enough:   365,
			activity: house,
		},
	}
}

// manyTries stands, in [Visit.Done], for doubling up that many times and no longer by hand.
const manyTries = 1_000

// ReadVisit reads a page's query. Whatever is missing or out of range becomes the nearest thing that makes sense, and
// newSeed is used if the query has no seed.
func ReadVisit(query url.Values, newSeed int) Visit {
	number := func(name string, most int) int { return ui.Nearest(query, name, 0, most) }
	all := screens()
	v := Visit{Screen: max(number("screen", len(all)+1), 1), Seed: ui.Nearest(query, "seed", newSeed, math.MaxInt32)}
	sent := query.Get("guesses")
	for i, s := range all {
		guess := "-"
		if i+1 == v.Screen && query.Has("guess") {
			guess = strconv.Itoa(number("guess", len(s.choices)-1))
		} else if i < len(sent) && sent[i] >= '0' && int(sent[i]-'0') < len(s.choices) {
			guess = sent[i : i+1]
		}
		v.Guesses += guess
	}
	if v.Screen <= len(all) {
		v.Done = number("done", all[v.Screen-1].most)
	}
	return v
}

// guess returns what was guessed on a screen, which is counted from 0, or "".
func (v Visit) guess(screen int) string {
	if v.Guesses[screen] == '-' {
		return ""
	}
	return screens()[screen].choices[v.Guesses[screen]-'0']
}

// at returns the address of a screen, with some of its one thing done.
func (v Visit) at(screen, done int) string {
	return fmt.Sprintf("/why?done=%d&guesses=%s&screen=%d&seed=%d", done, v.Guesses, screen, v.Seed)
}
