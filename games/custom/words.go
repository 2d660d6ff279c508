package custom

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games/format"
)

// This file puts a game's rules into sentences. None of them gives a probability.

// Sign is the whole game as it would be written on a sign at a fair.
func (g *Game) Sign() string {
	sentences := []string{"Pay " + format.Whole(g.price) + ".", g.Instructions()}
	for i := range g.prizes {
		sentences = append(sentences, fmt.Sprintf("Win %s if %s.", format.Whole(g.pays[i]), g.Condition(i)))
	}
	if len(g.prizes) > 1 {
		sentences = append(sentences, "Only the first prize that fits is paid.")
	}
	return strings.Join(sentences, " ")
}

// Instructions says what is drawn, as in "Roll two dice." An experiment's say all that is needed to work it out.
func (e *Experiment) Instructions() string {
	var sentences []string
	sources := e.sources
	for _, draw := range e.design.Draws {
		if draw.Cases == nil {
			sentences, sources = append(sentences, sources[0].instruction(e.prizes == nil)+"."), sources[1:]
		}
		for _, one := range draw.Cases {
			when, what := "After "+cmp.Or(eitherOf(one.After), "anything else"), sources[0].instruction(e.prizes == nil)
			sentences, sources = append(sentences, when+", "+strings.ToLower(what[:1])+what[1:]+"."), sources[1:]
		}
	}
	if e.until != nil {
		sentences = append(sentences, "Go one at a time, and stop as soon as "+e.words(e.until)+".")
	}
	return strings.Join(sentences, " ")
}

func (s *Source) instruction(saysAll bool) string {
	number := strconv.Itoa(s.Times)
	if words := strings.Fields("no one two three four five six seven eight nine ten"); s.Times < len(words) {
		number = words[s.Times]
	}
	some := func(noun, plural string) string { return number + " " + english.PluralWord(s.Times, noun, plural) }
	putBack, deck := "", ""
	if saysAll {
		deck = " from a pack of 52"
	}
	if s.Times > 1 && !s.RunsOut {
		putBack = ", putting each back"
	} else if s.Times > 1 && saysAll {
		putBack = ", without putting any back"
	}
	switch s.From {
	case Die:
		if len(s.Faces) != usualSides {
			return fmt.Sprintf("Roll %s with %d sides", some("die", "dice"), len(s.Faces))
		}
		return "Roll " + some("die", "dice")
	case Coin:
		return "Toss " + some("coin", "")
	case Deck:
		return "Deal " + some("card", "") + deck + putBack
	case Bag:
		return "Draw " + some("ball", "") + " from a bag (" + s.contents() + ")" + putBack
	}
	return "Spin " + some(s.From, "") + " (" + s.contents() + ")"
}

// contents lists the faces of a wheel, reel or bag, as in "3 red, 1 blue" or "3 marked 5, 1 marked 20". It shortens a
// run such as 1 to 22.
func (s *Source) contents() string {
	faces := s.DistinctFaces()
	isRun, hasRepeats := len(faces) > 5, s.Items > len(faces)
	words := make([]string, len(faces))
	for i, face := range faces {
		isRun = isRun && face.Count == 1 && face.hasValue && face.Value == faces[0].Value+i
		words[i] = face.Name
		if hasRepeats && unicode.IsLetter([]rune(face.Name)[0]) {
			words[i] = format.Whole(face.Count) + " " + face.Name
		} else if hasRepeats {
			words[i] = format.Whole(face.Count) + " marked " + face.Name
		}
		if tags := face.Tags(); len(tags) > 0 {
			words[i], isRun = words[i]+" ["+strings.Join(tags, ", ")+"]", false
		}
	}
	if isRun {
		return words[0] + " to " + words[len(words)-1]
	}
	return strings.Join(words, ", ")
}

// Condition says when the prize at an index is won, as in "the sum is 7 or 11".
func (g *Game) Condition(index int) string { return g.words(g.prizes[index]) }

// Meaning says when the event at an index happens, as in "the second draw is blue".
func (e *Experiment) Meaning(event int) string { return e.words(e.events[event]) }

// Recorded names the recorded measure, as in "the sum". It is "" if there is none.
func (e *Experiment) Recorded() string {
	if record := e.design.Record; record != nil {
		return e.measureWords(Test{If: record.Measure, On: record.On, Of: record.Of})
	}
	return ""
}

// Ordinal writes the number of a draw as in "second" or "12th".
func Ordinal(n int) string {
	if words := strings.Fields("first second third fourth fifth sixth"); n >= 1 && n <= len(words) {
		return words[n-1]
	}
	return humanize.Ordinal(n)
}

// drawsWords names some draws, as in "the first and third draws".
func drawsWords(on []Number) string {
	var ordinals []string
	for _, draw := range on {
		n, _ := strconv.Atoi(string(draw))
		ordinals = append(ordinals, Ordinal(n))
	}
	return "the " + english.WordSeries(ordinals, "and") + " " + english.PluralWord(len(on), "draw", "")
}

func (e *Experiment) hasCards() bool {
	return slices.ContainsFunc(e.sources, func(s *Source) bool { return s.From == Deck })
}

func (e *Experiment) measureWords(t Test) string {
	scope, face := "", "face"
	if len(t.On) > 0 {
		scope = " in " + drawsWords(t.On)
	}
	if e.hasCards() {
		face = "rank"
	}
	switch t.If {
	case Count:
		return "the number of times that you get " + eitherOf(t.Of) + scope
	case Run:
		return "the longest run of " + cmp.Or(eitherOf(t.Of), "one "+face) + scope
	case Draws:
		return "the number of draws" + scope
	case Different:
		return "the number of different " + face + "s" + scope
	case Alike:
		return "the most that have the same " + face + scope
	case Difference:
		return "the highest minus the lowest" + scope
	case Minus:
		on := append(slices.Clone(t.On), "1", "2")
		return drawsWords(on[:1]) + " minus " + drawsWords(on[1:2])
	}
	switch isOneValue := len(t.On) == 1 || e.MostDraws() == 1; {
	case isOneValue && len(t.On) == 1:
		return drawsWords(t.On)
	case isOneValue:
		return "the number"
	case t.If == Highest || t.If == Lowest:
		return "the " + t.If + " number" + scope
	}
	return "the " + t.If + strings.Replace(scope, " in ", " of ", 1)
}

func (e *Experiment) words(t *test) string {
	var parts []string
	for _, part := range t.parts {
		if parts = append(parts, e.words(part)); part.parts != nil {
			parts[len(parts)-1] = "(" + parts[len(parts)-1] + ")"
		}
	}
	numbers, draws, scope := t.numbers.words, cmp.Or(len(t.On), e.MostDraws()), ""
	if len(t.On) > 0 {
		scope = " in " + drawsWords(t.On)
	}
	match := "match"
	if e.hasCards() {
		match = "have the same rank"
	}
	switch {
	case t.If == All:
		return strings.Join(parts, ", and ")
	case t.If == Any:
		return strings.Join(parts, ", or ")
	case t.If == None:
		return "it is not true that " + strings.Join(parts, ", nor that ")
	case t.If == Order:
		return orderWords(t.Faces) + scope
	case t.If == Count && len(t.On) == 1 && numbers == "1":
		return drawsWords(t.On) + " is " + eitherOf(t.Of)
	case t.If == Count && numbers == "0":
		return "you get no " + eitherOf(t.Of) + scope
	case t.If == Count && (draws == 1 && numbers == "1" || e.until != nil && numbers == "1 or more"):
		return "you get " + eitherOf(t.Of)
	case t.If == Count:
		return "you get " + eitherOf(t.Of) + " " + timesWords(numbers) + scope
	case t.If == Alike && draws == 2 && (numbers == "2" || numbers == "2 or more"):
		return "the two " + match + scope
	case t.If == Alike && numbers == strconv.Itoa(draws):
		return "all " + numbers + " " + match + scope
	case t.If == Alike && numbers == "1":
		return "no two " + match + scope
	case t.If == Alike:
		return "the most that " + match + scope + " is " + numbers
	}
	return e.measureWords(t.Test) + " is " + numbers
}

func orderWords(lists [][]Text) string {
	words := make([]string, len(lists))
	for i, names := range lists {
		words[i] = cmp.Or(eitherOf(names), "anything")
	}
	return "you get " + strings.Join(words, ", then ")
}

func eitherOf(names []Text) string { return english.WordSeries(Strings(names), "or") }

// timesWords turns the words for some numbers into how often something comes up.
func timesWords(numbers string) string {
	switch {
	case numbers == "1":
		return "exactly once"
	case strings.Trim(numbers, "0123456789") == "":
		return "exactly " + numbers + " times"
	case numbers[0] >= '0' && numbers[0] <= '9':
		return numbers + " times"
	}
	return "a number of times that is " + numbers
}
