use super::story::players;
use crate::{
    record::Timeline,
    rules::three_acts::{Party, Phase, Points, Story},
    words,
};

/// Everyone's points at each deal, after each scene, and at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub names: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub label: String,
    pub opens_act: bool,
    /// In the order of `names`; `None` for someone who was not at the table.
    pub points: Vec<Option<Points>>,
}

pub fn points_chart(timeline: &Timeline<Story>) -> Chart {
    let last = timeline.state();
    let pcs = players(timeline).into_iter().map(|seat| Party::Pc(seat.id));
    let parties = Vec::from_iter(pcs.chain([Party::Gm]));
    let row = |story: &Story, label: String, opens_act: bool| {
        let held = |party: &Party| {
            story.parties().any(|here| here == *party).then(|| story.hand(*party).points)
        };
        Row { label, opens_act, points: parties.iter().map(held).collect() }
    };
    let (mut rows, mut scenes) = (Vec::<Row>::new(), 0_usize);
    timeline.retell(&mut |step| {
        let (before, after) = (&step.before.state, &step.after.state);
        if before.scene().is_some() && after.scene().is_none() {
            scenes += 1;
            rows.push(row(before, words::scene_number(scenes), false));
        }
        let [was, is] = [before, after].map(|story| story.act().map(|act| act.number));
        if let Some(act) = is.filter(|_| is != was) {
            let end = was.map(|was| row(before, words::chart_end_of(was), false));
            rows.extend(end.filter(|end| end.differs_from(rows.last())));
            rows.push(row(after, words::chart_deal(act), true));
        }
    });
    rows.extend(match last.phase {
        Phase::Building { .. } => None,
        Phase::Playing(_) => Some(row(last, words::chart_now().into(), false))
            .filter(|now| now.differs_from(rows.last())),
        Phase::Over => Some(row(last, words::chart_final().into(), false)),
    });
    Chart { names: parties.iter().map(|party| last.name(*party).to_string()).collect(), rows }
}

impl Row {
    /// Whether anyone who is in both has spent or earned.
    fn differs_from(&self, earlier: Option<&Self>) -> bool {
        let mut pairs =
            earlier.into_iter().flat_map(|earlier| self.points.iter().zip(&earlier.points));
        pairs.any(|(now, then)| now.is_some() && then.is_some() && now != then)
    }
}

impl Chart {
    /// The text form: a row of headings, then a row for each bar.
    pub fn table(&self) -> Vec<Vec<String>> {
        let headings =
            [words::chart_after().to_owned()].into_iter().chain(self.names.clone()).collect();
        let cell = |points: &Option<Points>| {
            points.map_or(words::chart_away().into(), |points| points.to_string())
        };
        let row = |row: &Row| {
            [row.label.clone()].into_iter().chain(row.points.iter().map(cell)).collect()
        };
        [headings].into_iter().chain(self.rows.iter().map(row)).collect()
    }
}
