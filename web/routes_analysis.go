package web

// analysisRoutes adds the odds pages and the simulator.
func (s *Site) analysisRoutes(route routeAdder) {
	page, download := s.rooms.PageAfterReveal, s.rooms.DownloadAfterReveal
	route("GET /odds", page(s.analysis.ChooseOdds))
	route("GET /odds/{game}", page(s.analysis.ShowOdds))
	route("GET /odds/{game}/totals.csv", download(s.analysis.ExportTotals))
	route("GET /simulate", page(s.analysis.Simulate))
	route("GET /simulate/runs.csv", download(s.analysis.ExportRuns))
}
