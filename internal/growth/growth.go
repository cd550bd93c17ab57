// Package growth keeps public structs free to get more fields.
package growth

// Room, as a blank field, makes callers name the fields that they set and keeps
// them from comparing the struct. It takes no space if it comes first.
type Room [0]func()
