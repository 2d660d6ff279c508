package web

// tableRoutes adds the lobby, the solo tables, the history and the designer.
func (s *Site) tableRoutes(route routeAdder) {
	route("GET /{$}", s.play.ShowLobby)
	for _, game := range s.play.Tables.Games {
		path := "/" + game.Name
		route("GET "+path, s.play.ShowTable(game))
		route("GET "+path+"/quote", s.play.Quote(game))
		route("POST "+path+"/sit", s.play.Sit(game))
		route("POST "+path+"/play", s.play.Bet(game))
		route("POST "+path+"/leave", s.play.Leave(game))
		if len(game.RuleSets) > 1 {
			route("POST "+path+"/switch", s.play.Switch(game))
		}
	}

	route("GET /history", s.play.ShowHistory)
	route("GET /history.csv", s.play.ExportHistory)
	route("POST /history/forget", s.play.Forget)
	route("GET /design", s.rooms.PageAfterReveal(s.designer.Show))
	route("GET /design/save", s.designer.Save)
	route("POST /design/load", s.rooms.PageAfterReveal(s.designer.Load))
	route("POST /design/share", s.designer.Share)
	route("GET /design/shared", s.designer.ShowShared)
}
