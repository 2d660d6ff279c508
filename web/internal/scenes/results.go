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
func Sample[T any](items []T) []T {
	if len(items) <= mostLines {
		return items
	}
	picked := make([]T, mostLines)
	for i := range picked {
		picked[i] = items[i*len(items)/mostLines]
	}
	return picked
}

// Paths returns the balances of a sample of the class.
func Paths(class classroom.Snapshot) (paths model.Paths) {
	for _, record := range Sample(class.Records) {
		paths.Lines = append(paths.Lines, record.Path())
	}
	return paths
}

// Results sorts the students who have played by their nets and their predictions.
func Results(class classroom.Snapshot) model.Results {
	results := model.Results{ByAnswer: map[string]model.Split{}, Idle: len(class.Students) - class.Started}
	var nets []int
	for _, student := range class.Students {
		if student.Prediction == "yes" {
			results.SaidYes++
		}
		if student.Rounds == 0 {
			continue
		}
		split := results.ByAnswer[student.Prediction]
		if student.Net > 0 {
			results.Ahead++
			split.Ahead++
		} else {
			split.NotAhead++
		}
		results.ByAnswer[student.Prediction], nets = split, append(nets, student.Net)
	}
	if results.Played = len(nets); len(nets) > 0 {
		slices.Sort(nets)
		results.Worst, results.Best, results.Piles = nets[0], nets[len(nets)-1], piles(nets)
	}
	return results
}

// Summary is the results, with the class's net in its band.
func Summary(class classroom.Snapshot) model.Summary {
	return model.Summary{Results: Results(class), Checkpoints: Checkpoints(class)}
}

// piles sorts nets, which are in order, into at most about 18 piles.
func piles(nets []int) (piles []model.Pile) {
	width := (nets[len(nets)-1]-nets[0])/18 + 1
	for _, net := range nets {
		to := int(math.Ceil(float64(net)/float64(width))) * width
		if len(piles) == 0 || piles[len(piles)-1].To != to {
			piles = append(piles, model.Pile{From: to - width + 1, To: to})
		}
		piles[len(piles)-1].Students++
	}
	return piles
}
