package carnival

import (
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
)

// A Result is one booth's takings for each play: what its owner claimed, what happened, and the truth.
type Result struct {
	lessons.Booth
	Claim        float64 // the owner's expected value, with its sign turned round
	HasClaim     bool
	ClaimIsRight bool
	// PerPlay has the average takings, their true value, and the band that 95% of such averages fall in. If nobody has
	// played, only Expected has a meaning.
	PerPlay stats.Observation
}

// NewResult works out one booth's result.
func NewResult(room lessons.Room, booth lessons.Booth) Result {
	result := Result{Booth: booth}
	result.PerPlay.Expected = float64(booth.Rules.Design.Price()) * booth.Rules.Edge
	if booth.Plays > 0 {
		theirPlays := total.Of(booth.Rules.Bets[0].Odds, booth.Plays)
		players := stats.NewObservation(-booth.Takings, theirPlays, total.PlottedTotals)
		plays := float64(booth.Plays)
		result.PerPlay.Observed = float64(booth.Takings) / plays
		result.PerPlay.Low, result.PerPlay.High = -players.High/plays, -players.Low/plays
	}
	for _, mark := range room.MarksOf(lessons.Student{Seat: booth.Owner, Design: booth.Rules.Design}) {
		if mark.Name == lessons.ExpectedValue().Name && mark.IsAnswered() {
			result.Claim, result.HasClaim, result.ClaimIsRight = -mark.Value, true, mark.IsRight()
		}
	}
	return result
}

// Results has the result of every booth that is open or has takings to count, in order of number.
func Results(class lessons.Class) (results []Result) {
	for _, booth := range class.Booths {
		if booth.IsOpen() || booth.Plays > 0 {
			results = append(results, NewResult(class.Room, booth))
		}
	}
	return results
}

// Takings adds up what all the booths have taken.
func Takings(class lessons.Class) (takings int) {
	for _, booth := range class.Booths {
		takings += booth.Takings
	}
	return takings
}

// TakingsSample is the mean and the standard deviation of a booth's takings from each play.
func TakingsSample(booth lessons.Booth) stats.Sample {
	sample := stats.NewSample(booth.Nets)
	sample.Mean = 0 - sample.Mean
	return sample
}
