// Package explorer asks questions of a solved module.
//
// [Walker] follows values and control through regions, calls and globals.
// [Causes] says why a tensor is where it is, and [Find] looks a tensor up by the
// name that a person gives it. [WriteReport] puts that on a page. All of them read
// relations that rules derived, and none analyses anything itself.
//
// For why, start with causes.go. The rules give the last link of the shortest chain that
// brings each device to each set, so a chain is read by following links backwards. why.go
// and meeting.go choose the chains that answer a question, and step.go words each link.
//
// For the page, start with report_data.go, which gathers its data, and then page/page.js. The
// page's why is the same chains, stored as one table of steps, so it cannot differ from the command's.
package explorer
