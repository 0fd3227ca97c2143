use crate::{
    record::Timeline,
    rules::three_acts::{Move, Party, Points, Story},
};

/// Everyone's points at each deal and after each scene.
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
    let parties: Vec<_> =
        last.seats.iter().map(|seat| Party::Pc(seat.id)).chain([Party::Gm]).collect();
    let mut rows: Vec<Row> = Vec::new();
    let mut sample = |story: &Story, label: String, opens_act: bool| {
        let held = |party: &Party| {
            story.parties().any(|here| here == *party).then(|| story.hand(*party).points)
        };
        rows.push(Row { label, opens_act, points: parties.iter().map(held).collect() });
    };
    let (mut dealt_for, mut scenes) = (None, 0);
    timeline.walk(&mut |story, mv, _| {
        let Some(act) = story.act() else { return };
        if dealt_for.replace(act.number) != Some(act.number) {
            sample(story, format!("{} deal", act.number), true);
        }
        if story.scene().is_some() && matches!(mv, Move::Close | Move::EndEpisode) {
            scenes += 1;
            sample(story, format!("Scene {scenes}"), false);
        }
    });
    Chart { names: parties.iter().map(|party| last.name(*party).to_string()).collect(), rows }
}

impl Chart {
    /// The text form: a row of headings, then a row for each bar.
    pub fn table(&self) -> Vec<Vec<String>> {
        let headings = ["After".to_owned()].into_iter().chain(self.names.clone()).collect();
        let cell =
            |points: &Option<Points>| points.map_or("away".into(), |points| points.to_string());
        let row = |row: &Row| {
            [row.label.clone()].into_iter().chain(row.points.iter().map(cell)).collect()
        };
        [headings].into_iter().chain(self.rows.iter().map(row)).collect()
    }
}
