package counting

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// A class is the faces of one urn that no measure can tell apart. It has the first of them, with the count of them all.
type class struct {
	Face
	urn   *Urn
	ids   []int
	looks string // all that the measures can see of it, but its likeness
}

// A group is the classes that have one likeness. If no measure asks about likeness, each class is a group.
type group struct {
	classes []*class
	// isTwin is true if the group before this one differs only in its likeness, so that the two could be swapped.
	isTwin bool
	looks  string
}

// mergeFaces returns the problem's groups, with twins side by side.
func (c *counter) mergeFaces() (groups []*group) {
	byLikeness, first := map[int]*group{}, 0
	for stageIndex, stage := range c.Stages {
		for urnIndex, urn := range stage.Urns {
			for _, cl := range c.classesOf(urn, first, stage.Times) {
				g := byLikeness[cl.Likeness]
				if g == nil || !c.needsLikeness {
					g = new(group)
					byLikeness[cl.Likeness], groups = g, append(groups, g)
				}
				g.classes = append(g.classes, cl)
				where := []byte{byte(stageIndex), byte(urnIndex)}
				g.looks += string(binary.AppendVarint(where, int64(cl.Count))) + cl.looks
			}
		}
		first += stage.Times
	}
	if c.needsLikeness {
		slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(a.looks, b.looks) })
		for i := 1; i < len(groups); i++ {
			groups[i].isTwin = groups[i].looks == groups[i-1].looks
		}
	}
	return groups
}

// classesOf merges the faces of an urn that is used for some draws.
func (m *meter) classesOf(urn *Urn, first, times int) (classes []*class) {
	var picks [][]bool
	var needsValue, needsLikeness bool
	for _, g := range m.gauges {
		for _, place := range g.placeOf[first : first+times] {
			if place < 0 {
				continue
			}
			needsValue, needsLikeness = needsValue || g.Kind <= Minus, needsLikeness || g.usesLikeness()
			if g.Picks != nil {
				picks = append(picks, g.Picks[min(place, len(g.Picks)-1)])
			}
			if len(g.Picks) <= 1 {
				break
			}
		}
	}
	known, key := map[string]*class{}, []byte{}
	for _, face := range urn.Faces {
		key = append(key[:0], byte(face.Next))
		if needsValue {
			key = binary.AppendVarint(key, int64(face.Value))
		}
		for _, picked := range picks {
			if key = append(key, 0); picked[face.ID] {
				key[len(key)-1] = 1
			}
		}
		looks := len(key)
		if needsLikeness {
			key = binary.AppendVarint(key, int64(face.Likeness))
		} else {
			face.Likeness = -1
		}
		if cl := known[string(key)]; cl != nil {
			cl.Count, cl.ids = cl.Count+face.Count, append(cl.ids, face.ID)
			continue
		}
		cl := &class{Face: face, urn: urn, ids: []int{face.ID}, looks: string(key[:looks])}
		known[string(key)], classes = cl, append(classes, cl)
	}
	return classes
}

// Classes returns, for each urn, the ids of its faces in the lists that no measure can tell apart.
func Classes(p Problem) map[*Urn][][]int {
	m, classes, first := newMeter(p), map[*Urn][][]int{}, 0
	for _, stage := range p.Stages {
		for _, urn := range stage.Urns {
			for _, cl := range m.classesOf(urn, first, stage.Times) {
				classes[urn] = append(classes[urn], cl.ids)
			}
		}
		first += stage.Times
	}
	return classes
}
