// Package ui has the frame of a page, and the fields and notices that pages share.
package ui
