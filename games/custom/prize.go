package custom

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
)

// A prize is a [Prize] that has been checked.
type prize struct {
	pay     int
	test    test
	numbers numberSet
}

// A test is the index of a test's name in testNames.
type test int

const (
	sumTest test = iota
	productTest
	highestTest
	differenceTest
	alikeTest
	countTest
	orderTest
)

var testNames = []string{Sum, Product, Highest, Difference, Alike, Count, Order}

func (g *Game) addPrizes(prizes []Prize) error {
	switch {
	case len(prizes) == 0:
		return games.Refuse("prizes", "The game has no prizes yet. Add one.")
	case len(prizes) > MaxPrizes:
		return games.Refuse(
			"prizes",
			"The game has %d prizes, and the limit is %d. Remove some.",
			len(prizes),
			MaxPrizes,
		)
	}
	likenesses := map[string]int{}
	for _, source := range g.sources {
		for i := range source.Faces {
			face := &source.Faces[i]
			name := cmp.Or(face.Rank, face.names[0])
			if likenesses[name] == 0 {
				likenesses[name] = len(likenesses) + 1
			}
			face.likeness = likenesses[name]
		}
	}
	for i, written := range prizes {
		if field, err := g.addPrize(written); err != nil {
			return refusalIn("Prize", i, field, err)
		}
	}
	return nil
}

// addPrize checks a prize. If it fails, it also returns the field at fault.
func (g *Game) addPrize(written Prize) (field string, err error) {
	var p prize
	p.pay, err = ParseTokens(Payouts(), string(written.Pay))
	if err != nil {
		return "pay", err
	}
	name, err := games.Choice{Name: "test", Options: testNames}.Parse(written.If)
	if err != nil {
		return "if", err
	}
	p.test = test(slices.Index(testNames, name))
	standard := Prize{Pay: numberOf(p.pay), If: name}
	bit := uint32(1) << len(g.prizes)
	switch {
	case len(written.Of) > 0 && p.test != countTest:
		return "if", games.Refuse("", "Only the test count takes faces to count. Leave out \"of\".")
	case len(written.Faces) > 0 && p.test != orderTest:
		return "if", games.Refuse("", "Only the test order takes faces in order. Leave out \"faces\".")
	case written.Is != "" && p.test == orderTest:
		return "if", games.Refuse("", "The test order compares no number. Leave out \"is\".")
	case p.test == orderTest:
		standard.Faces, err = g.markOrder(written.Faces, bit)
	case p.test == countTest && len(written.Of) == 0:
		err = games.Refuse("", "Pick at least one face to count.")
	case p.test == countTest:
		standard.Of, err = markFaces(written.Of, g.sources, func(face *Face) { face.countedBy |= bit })
	case p.test != alikeTest:
		err = g.checkValues(name)
	}
	if err != nil {
		return "if", err
	}
	if p.test != orderTest {
		p.numbers, err = parseNumberSet(string(written.Is))
		standard.Is = Text(p.numbers.standard)
	}
	g.prizes = append(g.prizes, p)
	g.design.Prizes = append(g.design.Prizes, standard)
	return "is", err
}

func (g *Game) checkValues(testName string) error {
	for _, source := range g.sources {
		for _, face := range source.Faces {
			if !face.hasValue {
				return games.Refuse("", "The %s needs numbers, but the face %s is not a whole number. "+
					"Choose another test, or change that face.", testName, games.Quote(face.Name))
			}
		}
	}
	return nil
}

func (g *Game) markOrder(lists [][]Text, bit uint32) (standard [][]Text, _ error) {
	if len(lists) != len(g.sourceOfDraw) {
		return nil, games.Refuse("", "It lists faces for %d draws, but the game has %d. Give one list for each draw.",
			len(lists), len(g.sourceOfDraw))
	}
	for draw, source := range g.sourceOfDraw {
		allow := func(face *Face) { face.fitsOrder[draw] |= bit }
		names, err := markFaces(lists[draw], []*Source{source}, allow)
		if err != nil {
			return nil, err
		}
		for i := 0; len(names) == 0 && i < len(source.Faces); i++ {
			allow(&source.Faces[i])
		}
		standard = append(standard, names)
	}
	return standard, nil
}

// markFaces calls mark on every face of some sources that answers to one of the names. It returns the names as those
// faces spell them. It refuses a name that no face has, because that is almost always a spelling mistake.
func markFaces(names []Text, sources []*Source, mark func(*Face)) ([]Text, error) {
	standard, seen := []Text{}, map[string]bool{}
	for _, typed := range names {
		name := strings.Join(strings.Fields(games.Normalize(string(typed))), " ")
		if seen[name] {
			continue
		}
		spelling := ""
		for _, source := range sources {
			for i := range source.Faces {
				face := &source.Faces[i]
				if !slices.Contains(face.names, name) {
					continue
				}
				mark(face)
				if spelling == "" && face.names[0] == name {
					spelling = face.Name
				}
				seen[name] = true
			}
		}
		if !seen[name] {
			return nil, games.Refuse("", "It needs the face %s, which cannot be drawn there. Pick another face.",
				games.Quote(string(typed)))
		}
		standard = append(standard, Text(cmp.Or(spelling, name)))
	}
	return standard, nil
}

// A hand is the faces drawn so far in a round, with the figures that the tests look at.
type hand struct {
	size                 int
	sum, highest, lowest int
	mostAlike            int
	likenesses           [MaxDraws]int16
	values               [MaxDraws]int32
	counts               [MaxPrizes]uint8
	brokenOrders         uint32 // bit n is set if prize n's order no longer fits
}

// add puts the face of one of the round's draws in the hand. The draws may be added in any order.
func (h *hand) add(draw int, face *Face) {
	if h.size == 0 {
		h.highest, h.lowest = face.value, face.value
	}
	h.sum += face.value
	h.highest, h.lowest = max(h.highest, face.value), min(h.lowest, face.value)
	alike := 1
	for _, likeness := range h.likenesses[:h.size] {
		if int(likeness) == face.likeness {
			alike++
		}
	}
	h.mostAlike = max(h.mostAlike, alike)
	h.likenesses[h.size], h.values[h.size] = int16(face.likeness), int32(face.value)
	h.size++
	for prizes := face.countedBy; prizes != 0; prizes &= prizes - 1 {
		h.counts[bits.TrailingZeros32(prizes)]++
	}
	h.brokenOrders |= ^face.fitsOrder[draw]
}

// A judge finds the prize for whole hands. It has room for working out products, so it is not safe for concurrent use.
type judge struct {
	prizes          []prize
	product, factor big.Int
}

// prizeFor returns the index of the first prize whose test fits a hand, or the number of prizes if none does.
func (j *judge) prizeFor(h *hand) int {
	multiplied := false
	for i := range j.prizes {
		p, fits := &j.prizes[i], false
		switch p.test {
		case sumTest:
			fits = p.numbers.has(int64(h.sum))
		case highestTest:
			fits = p.numbers.has(int64(h.highest))
		case differenceTest:
			fits = p.numbers.has(int64(h.highest - h.lowest))
		case alikeTest:
			fits = p.numbers.has(int64(h.mostAlike))
		case countTest:
			fits = p.numbers.has(int64(h.counts[i]))
		case orderTest:
			fits = h.brokenOrders>>i&1 == 0
		case productTest:
			if !multiplied {
				j.multiply(h.values[:h.size])
				multiplied = true
			}
			fits = p.numbers.hasBig(&j.product)
		}
		if fits {
			return i
		}
	}
	return len(j.prizes)
}

// multiply takes the values three at a time, which is as many as an int64 can always hold the product of.
func (j *judge) multiply(values []int32) {
	j.product.SetInt64(1)
	for from := 0; from < len(values); from += 3 {
		factor := int64(1)
		for _, value := range values[from:min(from+3, len(values))] {
			factor *= int64(value)
		}
		j.product.Mul(&j.product, j.factor.SetInt64(factor))
	}
}
