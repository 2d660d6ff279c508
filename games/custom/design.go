// Package custom has the experiments and games that people design from dice, coins, cards, bags, wheels and reels.
//
// An experiment is some draws, with named events and questions about them. A game is an experiment with a price and a
// list of prizes. The first prize whose test fits the draws is paid, and the player's net is that prize less the price.
//
// A [Design] is either of those as it was written down, which may be unfinished or wrong. [ParseExperiment] and [Parse]
// check one, and return an [Experiment] or a [Game], which can be run and has exact chances.
package custom

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// A Design is an experiment or a game as a person wrote it. Its JSON form is what links, saved files and the database
// hold.
type Design struct {
	Name      Text       `json:"name,omitempty"`
	Story     Text       `json:"story,omitempty"`
	Teaches   Text       `json:"teaches,omitempty"`   // what a lesson on it is about
	Standards Text       `json:"standards,omitempty"` // the parts of curricula that such a lesson meets
	Price     Number     `json:"price,omitempty"`
	Draws     []Draw     `json:"draws"`
	Until     Text       `json:"until,omitempty"` // the event that stops the drawing
	Events    []Test     `json:"events,omitempty"`
	Record    *Record    `json:"record,omitempty"`
	Questions []Question `json:"questions,omitempty"`
	Prizes    []Prize    `json:"prizes,omitempty"`
}

// A Draw takes one or more results from one die, coin, wheel, reel, bag or deck.
type Draw struct {
	After   []Text      `json:"after,omitempty"` // in a case, the faces that it follows; none means any
	From    string      `json:"from"`
	Times   Number      `json:"times,omitempty"`   // 1 if it is empty
	Sides   Number      `json:"sides,omitempty"`   // of a die; 6 if it is empty
	Faces   []FaceCount `json:"faces,omitempty"`   // of a wheel, reel or bag
	Replace bool        `json:"replace,omitempty"` // a bag or a deck gets each item back before the next draw
	Cases   []Draw      `json:"cases,omitempty"`
}

// The things that a [Draw] can be from.
const (
	Die   = "die"
	Coin  = "coin"
	Deck  = "deck"
	Bag   = "bag"
	Wheel = "wheel"
	Reel  = "reel"
	Cases = "cases" // the first of some other draws that may follow the face before
)

// HasFaceList reports whether the designer lists the faces of what is drawn from.
func (d Draw) HasFaceList() bool { return d.From == Bag || d.From == Wheel || d.From == Reel }

// CanRunOut reports whether what has been drawn is kept out, unless Replace is set.
func (d Draw) CanRunOut() bool { return d.From == Bag || d.From == Deck }

// A FaceCount is one face of a wheel, reel or bag, and how many there are of it.
type FaceCount struct {
	Face  Text   `json:"face"`
	Count Number `json:"count"`          // 1 if it is missing. On a wheel it may be a chance, such as 1/6
	Tags  []Text `json:"tags,omitempty"` // more names that pick it
}

// A Test is an event, which has a name, or a prize, which pays.
type Test struct {
	Name   Text     `json:"name,omitempty"`
	Pay    Number   `json:"pay,omitempty"`
	If     string   `json:"if"`
	On     []Number `json:"on,omitempty"`     // the draws to look at, counted from 1; none means all
	Of     []Text   `json:"of,omitempty"`     // for [Count] or [Run], the faces to look for
	Is     Text     `json:"is,omitempty"`     // for a measure, numbers such as "7, 10-12, 20+, odd"
	Faces  [][]Text `json:"faces,omitempty"`  // for [Order], the faces that each draw may show; none means any
	Events []Text   `json:"events,omitempty"` // for [All], [Any] or [None]
}

// A Prize is paid if its test fits the draws, and no earlier prize's does.
type Prize = Test

// A Record is the one measure whose distribution is shown.
type Record struct {
	Measure string   `json:"measure"`
	On      []Number `json:"on,omitempty"`
	Of      []Text   `json:"of,omitempty"`
}

// A Question asks about an experiment. With no Ask, its text and its answer are its writer's.
type Question struct {
	Ask     string `json:"ask,omitempty"`
	Of      Text   `json:"of,omitempty"`
	Given   Text   `json:"given,omitempty"`
	And     Text   `json:"and,omitempty"`
	In      Number `json:"in,omitempty"`
	Is      Text   `json:"is,omitempty"`
	Text    Text   `json:"text,omitempty"`
	Choices []Text `json:"choices,omitempty"`
	Answer  Text   `json:"answer,omitempty"`
}

// What a [Question] can ask.
const (
	Chance            = "chance"
	Independent       = "independent"
	Exclusive         = "exclusive"
	Mean              = "mean"
	Variance          = "variance"
	StandardDeviation = "standard-deviation"
	Repeated          = "repeats"
)

// The measures, and then the other things that a [Test] can be.
const (
	Sum        = "sum"
	Product    = "product"
	Highest    = "highest"
	Difference = "difference" // the highest value less the lowest
	Alike      = "alike"      // the most draws that show one face, or for cards one rank
	Lowest     = "lowest"
	Minus      = "minus"     // the first of two values less the second
	Different  = "different" // how many faces show, or for cards how many ranks
	Count      = "count"
	Run        = "run" // the most draws in a row that show one face or rank, or any of some faces
	Draws      = "draws"

	Order = "order"
	All   = "all"
	Any   = "any"
	None  = "none"
)

// Text is a string that may be written in JSON as a number too, as the face of a die often is.
type Text string

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Text) UnmarshalJSON(data []byte) error {
	if data[0] == '-' || '0' <= data[0] && data[0] <= '9' {
		*t = Text(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}

// A Number is the text of a number. It is kept as text, so that a mistake in it can be shown and corrected.
type Number string

func numberOf(n int) Number { return Number(strconv.Itoa(n)) }

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Number) UnmarshalJSON(data []byte) error { return (*Text)(n).UnmarshalJSON(data) }

// MarshalJSON writes a plain whole number as a JSON number, and anything else as a string.
func (n Number) MarshalJSON() ([]byte, error) {
	if whole, err := strconv.Atoi(string(n)); err == nil && numberOf(whole) == n {
		return []byte(n), nil
	}
	return json.Marshal(string(n))
}

// UnmarshalJSON implements [json.Unmarshaler]. It supplies the default count.
func (f *FaceCount) UnmarshalJSON(data []byte) error {
	type withoutThisMethod FaceCount
	*f = FaceCount{Count: "1"}
	return decodeStrictly(data, (*withoutThisMethod)(f))
}

// JSON writes the design with no spaces between its parts.
func (d Design) JSON() string { return compactJSON(d) }

// File writes the design for a saved file, with one line for each draw, event, question and prize.
func (d Design) File() string {
	var lines []string
	decoder := json.NewDecoder(strings.NewReader(d.JSON()))
	_, _ = decoder.Token() // the text is a JSON object, so none of these can fail
	for decoder.More() {
		var value json.RawMessage
		var items []json.RawMessage
		name, _ := decoder.Token()
		_ = decoder.Decode(&value)
		if json.Unmarshal(value, &items) == nil {
			each := make([]string, len(items))
			for i, item := range items {
				each[i] = "\n    " + string(item)
			}
			value = []byte("[" + strings.Join(each, ",") + "\n  ]")
		}
		lines = append(lines, fmt.Sprintf("  %q: %s", name, value))
	}
	return "{\n" + strings.Join(lines, ",\n") + "\n}\n"
}

func compactJSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // a design holds only strings and lists
	return strings.TrimSpace(text.String())
}

// Strings converts some texts or numbers.
func Strings[T ~string](texts []T) (all []string) {
	for _, text := range texts {
		all = append(all, string(text))
	}
	return all
}
