package lessons

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/table"
)

// A BoothPlan is the plan of a lesson in which each student designs a game, and the others play it.
type BoothPlan interface {
	// PlaysPerBooth is the most rounds that one student may play at one booth.
	PlaysPerBooth() int
	// CheckDesign refuses a game that the room does not allow. Its message must not give away the game's odds.
	CheckDesign(*custom.Game) error
	// SimulatedDesign is a simulated student's game.
	SimulatedDesign(seat int) custom.Design
}

// MaxBooths is the most games that can be handed in, in one room.
const MaxBooths = 100

// A BoothState is what a room with booths keeps for a seat. Its JSON names are a stored format.
type BoothState struct {
	Draft  string      `json:"draft,omitempty"`  // a design that the student is still working on: its JSON, or its form's query
	Design string      `json:"design,omitempty"` // the JSON of the design that they handed in
	Status BoothStatus `json:"status,omitempty"`
}

// A BoothStatus says what has become of a design that was handed in. Its values are stored.
type BoothStatus string

// The statuses.
const (
	BoothWaiting  BoothStatus = ""
	BoothOpen     BoothStatus = "open"
	BoothSentBack BoothStatus = "sent-back"
	BoothClosed   BoothStatus = "closed"
)

// A Booth is a game that a student has handed in. Its figures come from the rounds of the students who have not been
// removed, so the takings of all booths add up to exactly what the class has lost.
type Booth struct {
	Owner Seat
	Rules *table.Rules // named by [BoothRulesName]

	Plays, Takings int
	Nets           map[int]int // how many of those plays had each net for the player
	Latest         []int       // the nets of the latest few plays
	WasPlayed      bool        // somebody has played here, even if they have since been removed
}

// Number is the booth's number, which is its owner's seat number.
func (b Booth) Number() int { return b.Owner.Number }

// IsOpen reports whether students may play at the booth, and see what its owner typed.
func (b Booth) IsOpen() bool { return b.Owner.Booth.Status == BoothOpen && !b.Owner.Removed }

// PublicTitle is the game's name while the booth is open. Otherwise it has nothing that the owner typed.
func (b Booth) PublicTitle() string {
	if !b.IsOpen() {
		return "Closed booth"
	}
	return b.Rules.Title
}

// ExpectedTakings is the expected value of the booth's takings from its plays so far.
func (b Booth) ExpectedTakings() float64 {
	return float64(b.Plays*b.Rules.Design.Price()) * b.Rules.Edge
}

const boothPrefix = "booth-"

// BoothRulesName is the name that the rounds at a booth are stored with.
func BoothRulesName(number int) string { return boothPrefix + strconv.Itoa(number) }

// BoothOfRules is the reverse of [BoothRulesName].
func BoothOfRules(name string) (number int, isBooth bool) {
	digits, isBooth := strings.CutPrefix(name, boothPrefix)
	if isBooth {
		number, _ = strconv.Atoi(digits)
	}
	return number, isBooth
}

// A BoothVisit is a booth as one player sees it.
type BoothVisit struct {
	Booth
	PlaysLeft int
}

// SortForPlayer puts the least played booths first, and those that the player cannot play last. Booths that are level
// are in a different order for each seat, so that the class does not crowd into the same one.
func SortForPlayer(visits []BoothVisit, seat, balance int) {
	isOut := func(v BoothVisit) int { return games.OneIf(v.PlaysLeft == 0 || v.Rules.Design.Price() > balance) }
	slices.SortFunc(visits, func(a, b BoothVisit) int {
		return cmp.Or(
			isOut(a)-isOut(b),
			a.Plays-b.Plays,
			games.OneIf(a.Number() < seat)-games.OneIf(b.Number() < seat),
			a.Number()-b.Number(),
		)
	})
}

// A BigWin is a prize of several times the price.
type BigWin struct {
	Player       string // the made-up name
	Booth, Prize int
}

// NoPlaysLeft is what a student is told when they reach the cap at a booth.
const NoPlaysLeft = "You have used all your plays at this booth."
