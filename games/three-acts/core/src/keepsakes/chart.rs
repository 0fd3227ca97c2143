use engine::{
    Reach, ReplayStep, Timeline,
    keepsake::{Chart, ChartRow},
};

use crate::{
    history::players,
    rules::{Party, Phase, Story},
};

/// Everyone's points at each deal, after each scene, and at the end.
pub fn points_chart(timeline: &Timeline<Story>) -> Chart {
    let last = timeline.state();
    let pcs = players(timeline).into_iter().map(|seat| Party::Pc(seat.id));
    let parties = Vec::from_iter(pcs.chain([Party::Gm]));
    let row = |story: &Story, label: String, opens_act: bool| {
        let held = |party: &Party| {
            story.parties().any(|here| here == *party).then(|| story.hand(*party).points.0)
        };
        ChartRow { label, opens_act, points: parties.iter().map(held).collect() }
    };
    let mut rows = Vec::<ChartRow>::new();
    let mut scenes = 0_usize;
    timeline.walk(Reach::Standing, &mut |step| {
        let ReplayStep { before, after, .. } = *step;
        if before.scene().is_some() && after.scene().is_none() {
            scenes += 1;
            rows.push(row(before, words::scene_number(scenes), false));
        }
        let [was, is] = [before, after].map(|story| story.act().map(|act| act.number));
        if let Some(act) = is.filter(|_| is != was) {
            let end = was.map(|was| row(before, words::chart_end_of(was), false));
            rows.extend(end.filter(|end| differs(end, rows.last())));
            rows.push(row(after, words::chart_deal(act), true));
        }
    });
    rows.extend(match last.phase {
        Phase::Building { .. } => None,
        Phase::Playing(_) => Some(row(last, words::chart_now().into(), false))
            .filter(|now| differs(now, rows.last())),
        Phase::Over => Some(row(last, words::chart_final().into(), false)),
    });
    Chart { names: parties.iter().map(|party| last.name(*party).to_string()).collect(), rows }
}

/// Whether anyone who is in both has spent or earned.
fn differs(row: &ChartRow, earlier: Option<&ChartRow>) -> bool {
    let mut pairs = earlier.into_iter().flat_map(|earlier| row.points.iter().zip(&earlier.points));
    pairs.any(|(now, then)| now.is_some() && then.is_some() && now != then)
}
