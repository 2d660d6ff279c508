// Package analysis draws the odds pages and the simulator.
package analysis
