package custom

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// A Tree is a probability tree, or one of its branches.
type Tree struct {
	Label       string
	Items, From int     // the branch's chance, unreduced. Both are 0 at the root
	Branches    []*Tree // none at a leaf
	Trial       Trial   // at a leaf, one of the trials that end there

	ids     []int // of the faces that the branch stands for
	source  *Source
	summary string // equal for branches that have the same future
}

// The limits of a tree that can be read, and of the work of finding one.
const (
	mostLeaves    = 36
	mostLevels    = 10
	plainLeaves   = 12 // a tree this small is left as it is
	mostTreeSteps = 3_000
)

// Tree returns a tree whose branches are as few as some events allow. If it can, it tells all the other events apart
// too. It is nil if no such tree could be read.
func (e *Experiment) Tree(events ...int) *Tree {
	var chosen []*test
	for _, event := range events {
		chosen = append(chosen, e.events[event])
	}
	for _, tests := range [][]*test{e.events, chosen} {
		b := treeBuilder{Experiment: e, tests: tests, classes: counting.Classes(e.problem(needing(tests...)))}
		tree := new(Tree)
		if len(tests) == 0 || !b.grow(tree, nil) {
			continue
		}
		if tree.Leaves() > plainLeaves {
			b.merge(tree)
		}
		if tree.Leaves() <= mostLeaves {
			return tree
		}
	}
	return nil
}

type treeBuilder struct {
	*Experiment
	tests   []*test
	classes map[*counting.Urn][][]int
	steps   int
}

// grow adds all that can follow some items. It reports whether that was few enough steps.
func (b *treeBuilder) grow(tree *Tree, items []int) bool {
	trial := b.Replay(items)
	if b.steps++; b.steps > mostTreeSteps || len(items) > mostLevels {
		return false
	}
	if trial.isOver {
		tree.Trial = trial
		return true
	}
	source, taken := b.sourceAfter(&trial)
	for _, ids := range b.classes[source.urn] {
		faces := make([]*Face, len(ids))
		for i, id := range ids {
			faces[i] = b.faces[id]
		}
		item, count := freeItem(taken, faces)
		if count == 0 {
			continue
		}
		left := source.Items - len(taken)
		branch := &Tree{Label: source.describe(ids), Items: count, From: left, ids: ids, source: source}
		if tree.Branches = append(tree.Branches, branch); !b.grow(branch, append(slices.Clip(items), item)) {
			return false
		}
	}
	return true
}

// merge joins the branches that have the same future, as far as the tests can tell.
func (b *treeBuilder) merge(tree *Tree) {
	for i := 0; tree.Branches == nil && i < len(b.tests); i++ {
		tree.summary += fmt.Sprint(games.OneIf(b.tests[i].holds(tree.Trial.passed)))
	}
	var merged []*Tree
	for _, branch := range tree.Branches {
		b.merge(branch)
		if at := slices.IndexFunc(merged, func(other *Tree) bool { return other.summary == branch.summary }); at >= 0 {
			merged[at].Items += branch.Items
			merged[at].ids = slices.Sorted(slices.Values(slices.Concat(merged[at].ids, branch.ids)))
		} else {
			merged = append(merged, branch)
		}
	}
	for _, branch := range merged {
		if branch.Label = branch.source.describe(branch.ids); branch.Items == branch.From && len(tree.Branches) > 1 {
			branch.Label = "anything"
		}
		tree.summary += fmt.Sprintf("(%q %d/%d %s)", branch.Label, branch.Items, branch.From, branch.summary)
	}
	tree.Branches = merged
}

// Leaves counts the tree's ends.
func (t *Tree) Leaves() int {
	leaves := games.OneIf(t.Branches == nil)
	for _, branch := range t.Branches {
		leaves += branch.Leaves()
	}
	return leaves
}

// Levels is the most branches on one path.
func (t *Tree) Levels() (levels int) {
	for _, branch := range t.Branches {
		levels = max(levels, 1+branch.Levels())
	}
	return levels
}

// A Path is the branches from a tree's root to a leaf.
type Path []*Tree

// Paths lists every path, from the top of the tree to its bottom.
func (t *Tree) Paths() (paths []Path) {
	for _, branch := range t.Branches {
		if branch.Branches == nil {
			paths = append(paths, Path{branch})
		}
		for _, rest := range branch.Paths() {
			paths = append(paths, append(Path{branch}, rest...))
		}
	}
	return paths
}

// Has reports whether an event happens at the end of the path.
func (p Path) Has(event int) bool { return p[len(p)-1].Trial.Has(event) }

// Chance multiplies along the path, and does not reduce the result.
func (p Path) Chance() (ways, cases *big.Int) {
	ways, cases = big.NewInt(1), big.NewInt(1)
	for _, branch := range p {
		ways.Mul(ways, big.NewInt(int64(branch.Items)))
		cases.Mul(cases, big.NewInt(int64(branch.From)))
	}
	return ways, cases
}

// Terms writes the product along each path on which an event happens, as in "6/10 × 5/9".
func (t *Tree) Terms(event int) (terms []string) {
	for _, path := range t.Paths() {
		var factors []string
		for _, branch := range path {
			factors = append(factors, fmt.Sprint(branch.Items, "/", branch.From))
		}
		if path.Has(event) {
			terms = append(terms, strings.Join(factors, " × "))
		}
	}
	return terms
}

// describe names the faces with some ids, in a few words: by a name that they share, as a list, or by what they are not.
func (s *Source) describe(ids []int) string {
	var inside, outside []*Face
	for i := range s.Faces {
		if _, has := slices.BinarySearch(ids, s.Faces[i].ID); has {
			inside = append(inside, &s.Faces[i])
		} else {
			outside = append(outside, &s.Faces[i])
		}
	}
	if outside == nil && len(inside) > 1 {
		return "anything"
	}
	const longest = 28
	words, others := sharedName(inside, outside), "not "+sharedName(outside, inside)
	if len(inside) > 2 && (len(outside) == 1 || len(others) < len(words)) {
		words = others
	}
	if len([]rune(words)) > longest {
		return fmt.Sprintf("%d other faces", len(inside))
	}
	return words
}

// sharedName is the one or two names that pick some faces and none of the others, or else a list of those faces.
func sharedName(faces, others []*Face) string {
	if len(faces) == 0 {
		return ""
	}
	lacks := func(names ...string) func(*Face) bool {
		return func(f *Face) bool {
			return slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(f.names, name) })
		}
	}
	someLack := func(name string) bool { return slices.ContainsFunc(faces, lacks(name)) }
	shared := slices.DeleteFunc(slices.Clone(faces[0].names), someLack)
	for gap := range shared {
		for i := 0; i+gap < len(shared); i++ {
			names := slices.Compact([]string{shared[i], shared[i+gap]})
			if !slices.ContainsFunc(others, func(f *Face) bool { return !lacks(names...)(f) }) {
				if names[0] == faces[0].names[0] {
					return faces[0].Name
				}
				return strings.Join(names, " and ")
			}
		}
	}
	names, isRun := []string{}, len(faces) > 2
	for i, face := range faces {
		names = append(names, face.Name)
		isRun = isRun && face.Rank == "" && face.hasValue && face.Value == faces[0].Value+i
	}
	if isRun {
		return names[0] + " to " + names[len(names)-1]
	}
	return strings.Join(slices.Compact(names), " or ")
}
