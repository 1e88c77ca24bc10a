package gridsolve.judge.trace;

import gridsolve.judge.verdict.Outcome;
import java.util.List;

/**
 * One run of a recording build.
 *
 * @param hasHeap whether the source has a priority queue, in which the order of pushes means
 *     nothing
 */
public record Trace(List<Site> sites, List<Event> events, boolean hasHeap, Outcome outcome) {}
