// Package carnivalview draws the lesson "Casino day".
package carnivalview

import (
	"fmt"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/carnival"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/ui"
)

// View returns the lesson with its scenes.
func View() *rooms.LessonView {
	return &rooms.LessonView{
		Lesson: carnival.Lesson(),
		Scenes: map[string]func(rooms.Board) rooms.Scene{
			lessons.Join:    rooms.JoinScene,
			carnival.Design: rooms.Plain("fairground", designScreen),
			lessons.Play:    rooms.Plain("fairground", fairgroundScreen),
			lessons.Look:    resultsScene,
			lessons.Reveal:  resultsScene,
			lessons.Closed:  resultsScene,
		},
		Note: note, Paper: paper, PhoneScreen: phoneScreen, AdjustTable: adjustTable,
		TeacherPanel: teacherPanel, Reports: reports, Downloads: []string{"booths"}, OwnGames: true,
	}
}

func adjustTable(p rooms.Phone) {
	if at := p.Booths.At; at != nil {
		playsLeft := ui.Count("Plays left", "plays-left", at.PlaysLeft)
		p.Table.Lesson = tables.LessonParts{Live: boothField(*at), Status: playsLeft, MostAtOnce: 10}
	}
}

func perPlay(x float64) string { return format.SignedDecimal(x, 2) }

// totalsFinding sets the class as players beside the class as owners.
func totalsFinding(class lessons.Class) string {
	return fmt.Sprintf("As players, the class made %s. As owners, it made %s.",
		format.Signed(class.Net), format.Signed(carnival.Takings(class)))
}

// bandFinding counts the booths whose results are inside their 95% bands, and the claims that are right.
func bandFinding(results []carnival.Result) string {
	var played, inside, claims, right int
	for _, result := range results {
		played += games.OneIf(result.Plays > 0)
		inside += games.OneIf(result.Plays > 0 && result.PerPlay.InBand())
		claims += games.OneIf(result.HasClaim)
		right += games.OneIf(result.HasClaim && result.ClaimIsRight)
	}
	return fmt.Sprintf("Right claims: %s. Results inside their 95%% band: %s.",
		rooms.OutOf(right, claims), rooms.OutOf(inside, played))
}

// paper lists the exercises of the handout, with their answers.
func paper(b rooms.Board) []rooms.Exercise {
	return []rooms.Exercise{
		{
			Stage:   carnival.Design,
			Ask:     "Plan your game, and fill in its probability table. " + carnival.PlanOf(b.Room).Brief(),
			Columns: []string{"Result", "Prize", "Player’s gain or loss", "Probability"},
			Blanks:  4,
			Answer:  "The probabilities must add up to 1. The gain or loss is the prize minus the price.",
		},
		{
			Stage:  lessons.Play,
			Ask:    "Which booth would you play again, and why? What would you need to know to be sure?",
			Answer: "A few plays say little. To be sure, you need the booth’s expected value.",
		},
		{
			Stage:  lessons.Look,
			Ask:    "Compare your booth’s average takings per play with your claim. Does a gap prove you wrong?",
			Answer: "No. Luck alone moves the average of n plays by about σ divided by the square root of n.",
		},
		{
			Stage:  lessons.Reveal,
			Ask:    "What did the class make as players, and as owners? Explain how the two are related.",
			Answer: b.IfPlayed("%s Every token that a player loses is some booth’s takings.", totalsFinding(b.Class)),
		},
		{
			Stage: lessons.Reveal,
			Ask:   "Why do some booths have much wider bands than others?",
			Answer: "A band is wider if the game has a large standard deviation, as with a rare big prize, " +
				"or if it had few plays.",
		},
	}
}
