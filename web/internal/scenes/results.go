// Package scenes works out what a lesson's scenes show, from a snapshot of the class.
package scenes

import (
	"math"
	"slices"

	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// mostLines is how many students a board can show and stay readable.
const mostLines = 60

// Sample picks evenly by seat, which has nothing to do with luck.
func Sample[T any](items []T) []T { return sample(items, mostLines) }

func sample[T any](items []T, most int) []T {
	if len(items) <= most {
		return items
	}
	picked := make([]T, most)
	for i := range picked {
		picked[i] = items[i*len(items)/most]
	}
	return picked
}

// Paths returns the balances of a sample of the class.
func Paths(class classroom.Snapshot) (paths model.Paths) {
	for i, record := range class.Records {
		group := class.Group(class.Students[i].Number)
		paths.Lines[group] = append(paths.Lines[group], record.Path())
	}
	for group, lines := range paths.Lines {
		paths.Lines[group] = sample(lines, mostLines/max(len(class.Slips()), 1))
	}
	return paths
}

// A Measure is how a lesson looks at each student.
type Measure struct {
	figure func(model.Student) int
	met    func(model.Terms, model.Student) bool // the answer to the lesson's question
	group  func(model.Terms, model.Student) int
}

func bySeat(terms model.Terms, s model.Student) int { return terms.Group(s.Number) }

// Nets asks who is ahead.
func Nets() Measure {
	return Measure{func(s model.Student) int { return s.Net }, func(_ model.Terms, s model.Student) bool { return s.Net > 0 }, bySeat}
}

// Stakes asks who reached the goal, and groups them by that.
func Stakes() Measure {
	return Measure{averageStake, func(_ model.Terms, s model.Student) bool { return s.Reached }, func(_ model.Terms, s model.Student) int {
		if s.Reached {
			return 0
		}
		return 1
	}}
}

func averageStake(s model.Student) int { return (2*s.Staked + s.Rounds) / (2 * s.Rounds) }

// TopCounts asks who met some pocket as often as the room's question says.
func TopCounts() Measure {
	return Measure{
		figure: func(s model.Student) int { return s.TopCount },
		met:    func(terms model.Terms, s model.Student) bool { return s.TopCount >= terms.StandoutCount },
		group:  bySeat,
	}
}

// Results sorts the students who have played by their figures and their predictions.
func (m Measure) Results(class classroom.Snapshot) model.Results {
	results := model.Results{ByAnswer: map[string]model.Split{}, Idle: len(class.Students) - class.Started}
	var figures [2][]int
	var met, playing [2]int
	for _, student := range class.Students {
		if student.Prediction == "yes" {
			results.SaidYes++
		}
		if student.Rounds == 0 {
			continue
		}
		group, split := m.group(class.Terms, student), results.ByAnswer[student.Prediction]
		count(&split, m.met(class.Terms, student))
		if m.met(class.Terms, student) {
			met[group]++
		}
		if !student.Finished {
			playing[group]++
		}
		results.ByAnswer[student.Prediction], figures[group] = split, append(figures[group], m.figure(student))
	}
	all := slices.Concat(figures[:]...)
	results.Played, results.Met = len(all), met[0]+met[1]
	for group, own := range figures {
		results.Groups = append(results.Groups, pileUp(own, pileWidth(all), 0))
		results.Groups[group].Met, results.Groups[group].Playing = met[group], playing[group]
	}
	return results
}

func count(split *model.Split, yes bool) {
	if yes {
		split.Yes++
	} else {
		split.No++
	}
}

// Place sets a student among those who had the same bet.
func (m Measure) Place(terms model.Terms, student model.Student, peers []model.Student) model.Place {
	place, figures := model.Place{Own: m.figure(student)}, make([]int, 0, len(peers))
	for _, peer := range peers {
		if terms.Group(peer.Number) != terms.Group(student.Number) {
			continue
		}
		figure := m.figure(peer)
		switch figures = append(figures, figure); {
		case peer.Number == student.Number:
		case figure > place.Own:
			place.Above++
		case figure < place.Own:
			place.Below++
		default:
			place.Same++
		}
	}
	place.Group = pileUp(figures, pileWidth(figures), 0)
	return place
}

// Summary is the results, with the class's net in its band.
func Summary(class classroom.Snapshot) model.Summary {
	summary := Look(class)
	summary.Checkpoints = Checkpoints(class)
	return summary
}

// Look is the students' results, and how likely a class is to do as this one did.
func Look(class classroom.Snapshot) model.Summary {
	summary := model.Summary{Results: Nets().Results(class), NotLosing: chanceOfNotLosing(class)}
	if class.Versus != nil {
		summary.Ranges = compareRanges(class, summary.Results)
	}
	return summary
}

// pileWidth makes at most about 24 piles.
func pileWidth(figures []int) int {
	if len(figures) == 0 {
		return 1
	}
	return (slices.Max(figures)-slices.Min(figures))/24 + 1
}

// pileUp makes piles that end on an edge, or a multiple of their width from it.
func pileUp(figures []int, width, edge int) (group model.Group) {
	if slices.Sort(figures); len(figures) > 0 {
		group = model.Group{Students: len(figures), Low: figures[0], High: figures[len(figures)-1]}
	}
	for _, figure := range figures {
		to := edge + int(math.Ceil(float64(figure-edge)/float64(width)))*width
		if len(group.Piles) == 0 || group.Piles[len(group.Piles)-1].To != to {
			group.Piles = append(group.Piles, model.Pile{From: to - width + 1, To: to})
		}
		group.Piles[len(group.Piles)-1].Students++
	}
	return group
}
