package custom

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// listedFaces checks the faces of a wheel, reel or bag. It also returns them in their standard form.
func listedFaces(d Draw, at place) (faces []Face, standard []FaceCount, _ error) {
	refuse := func(field string, row int, err error) ([]Face, []FaceCount, error) {
		field = fmt.Sprintf("%s-%d-%d", field, at.index+1, row+1)
		return nil, nil, games.Refuse(field, "%s, face %d: %v", at.words, row+1, err)
	}
	switch {
	case len(d.Faces) == 0:
		return refuse("face", 0, games.Refuse("", "The %s is empty. Type a face, such as red or 5.", d.From))
	case len(d.Faces) > MaxFaces:
		return refuse("face", MaxFaces, games.Refuse("", "A list has up to %d faces. Remove some.", MaxFaces))
	}
	counts, row, err := parseCounts(d)
	if err != nil {
		return refuse("count", row, err)
	}
	for row, listed := range d.Faces {
		name, err := games.Label{Name: "face", Longest: 20}.Parse(string(listed.Face))
		face, tooLarge := newFace(name, counts[row])
		switch {
		case err != nil:
		case name == "":
			err = games.Refuse("", "The face has no name. Type one, such as red or 5.")
		case strings.Contains(name, "|"):
			err = games.Refuse("", "A face cannot have a | in it, because that separates the faces of a result.")
		}
		if err := cmp.Or(err, tooLarge); err != nil {
			return refuse("face", row, err)
		}
		written := FaceCount{Face: Text(name), Count: numberOf(face.Count)}
		for _, typed := range listed.Tags {
			tag, err := games.Label{Name: "tag", Longest: 20}.Parse(string(typed))
			if err != nil || tag == "" || strings.Contains(tag, ",") {
				return refuse("tags", row, cmp.Or(err, games.Refuse("", "A tag must be a word or two, with no comma.")))
			}
			if !slices.Contains(face.names, plainName(Text(tag))) {
				face.names, written.Tags = append(face.names, plainName(Text(tag))), append(written.Tags, Text(tag))
			}
		}
		// A trial is written down by its faces' names, so those must say which events happened.
		differs := func(other Face) bool { return face.hasNameOf(&other) && !slices.Equal(other.names, face.names) }
		if slices.ContainsFunc(faces, differs) {
			const reason = "%s is listed twice, with different tags. Rename one."
			return refuse("tags", row, games.Refuse("", reason, games.Quote(name)))
		}
		faces, standard = append(faces, face), append(standard, written)
	}
	return faces, standard, nil
}

// parseCounts reads how many there are of each face. If it fails, row is the index of the face at fault.
func parseCounts(d Draw) (counts []int, row int, _ error) {
	isChance := func(f FaceCount) bool {
		typed := games.NormalizeDigits(string(f.Count))
		return strings.ContainsAny(typed, "/%.") || strings.HasPrefix(typed, "0,") || strings.Contains(typed, "e-")
	}
	if d.From == Wheel && slices.ContainsFunc(d.Faces, isChance) {
		return countsFromChances(d.Faces)
	}
	for row, listed := range d.Faces {
		count, err := Counts().Parse(string(listed.Count))
		if err != nil && isChance(listed) {
			err = games.Refuse("", "%v Only a wheel takes chances.", err)
		}
		if err != nil {
			return nil, row, err
		}
		counts = append(counts, count)
	}
	return counts, 0, nil
}

// countsFromChances returns the smallest whole counts that give a wheel's faces their chances.
func countsFromChances(faces []FaceCount) (counts []int, row int, _ error) {
	one, sum, cases := big.NewRat(1, 1), new(big.Rat), big.NewRat(1, 1)
	chances := make([]*big.Rat, len(faces))
	for row, listed := range faces {
		chance, err := games.ParseNumber("", string(listed.Count))
		if err != nil {
			return nil, row, err
		}
		if chance.Sign() <= 0 || chance.Cmp(one) > 0 {
			return nil, row, games.Refuse("", "%s is not a chance above 0 and up to 1. "+
				"Give every face a chance, or give every face a count.", games.Quote(string(listed.Count)))
		}
		chances[row] = chance.Rat
		sum.Add(sum, chance.Rat)
		cases.Mul(cases, new(big.Rat).SetInt(new(big.Rat).Mul(cases, chance.Rat).Denom()))
	}
	if sum.Cmp(one) != 0 {
		written := sum.RatString()
		if places, exact := sum.FloatPrec(); exact {
			written = sum.FloatString(places)
		}
		advice := "For a third, type 1/3."
		last := len(faces) - 1
		needed := new(big.Rat).Sub(one, sum)
		needed.Add(needed, chances[last])
		if needed.Sign() > 0 && len(needed.RatString()) < 10 {
			face := games.Quote(string(faces[last].Face))
			advice = "If the others are right, " + face + " needs " + needed.RatString() + "."
		}
		const reason = "The chances add up to %.40s, but they must add up to 1. %s"
		return nil, last, games.Refuse("", reason, written, advice)
	}

	for row, chance := range chances {
		count := new(big.Rat).Mul(chance, cases).Num()
		if count.Cmp(big.NewInt(int64(Counts().Max))) > 0 {
			return nil, row, games.Refuse("", "These chances need more than %s equal parts for one face. "+
				"Round them to six decimal places.", format.Whole(Counts().Max))
		}
		counts = append(counts, int(count.Int64()))
	}
	return counts, 0, nil
}
