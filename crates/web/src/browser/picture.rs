//! A poster, painted on a canvas. The screen shows the same picture that is saved.

use std::{f64::consts::TAU, sync::Arc};

use engine::{
    Colour, Emblem,
    keepsake::{Billed, Poster},
};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::{
    js,
    lettering::{Area, Pen, SANS, SERIF},
    offline,
};

/// Four by five, which no chat app crops.
const WIDTH: f64 = 1_080.0;
const HEIGHT: f64 = 1_350.0;
const MARGIN: f64 = 100.0;
/// The side of the square that an emblem is drawn in.
const EMBLEM: f64 = 512.0;
const INK: &str = "#f6efe4";
const DARK_INK: &str = "#1d1620";
const GOLD: &str = "#ffcf70";
const MOST_IN_A_ROW: usize = 6;

/// It has what painting needs, so that a picture can be made within a tap, as sharing must be.
#[derive(Clone, PartialEq)]
pub struct Painter {
    /// The sheet of them, which has one to a line. It is empty if that could not be fetched.
    emblems: Arc<str>,
}

struct Painting<'a> {
    context: &'a CanvasRenderingContext2d,
    emblems: &'a str,
}

/// A colour, as the styles have it.
struct Paint {
    hue: String,
    vivid: String,
    glow: String,
}

impl Painter {
    pub async fn load() -> Self {
        let fonts = js::get(&document(), "fonts");
        for font in [SERIF, SANS] {
            // The next in its list will do.
            _ = js::ask(&fonts, "load", &[&font.replace("{}", "20").into()]).await;
        }
        Self { emblems: offline::fetch_text(Emblem::SHEET).await.unwrap_or_default().into() }
    }

    pub fn paint(&self, canvas: &HtmlCanvasElement, poster: &Poster, credit: &str) -> Option<()> {
        canvas.set_width(WIDTH as u32);
        canvas.set_height(HEIGHT as u32);
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Painting { context: &context, emblems: &self.emblems }.poster(poster, credit)
    }

    /// A PNG, as a `data:` address.
    pub fn png(&self, poster: &Poster, credit: &str) -> Option<String> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        self.paint(&canvas, poster, credit)?;
        canvas.to_data_url().ok()
    }
}

impl Painting<'_> {
    /// Each part has a share of the height, and one with nothing in it gives that up to the rest.
    fn poster(&self, poster: &Poster, credit: &str) -> Option<()> {
        let pen = Pen(self.context);
        let Poster { kicker, title, hook, cast, star, words, .. } = poster;
        let share = |is_there: bool, share: f64| if is_there { share } else { 0.0 };
        let shares = [
            250.0,
            share(!kicker.is_empty(), 56.0),
            210.0,
            share(!hook.is_empty(), 120.0),
            share(!words.is_empty(), 250.0),
            share(star.is_some(), 130.0),
            share(!cast.is_empty(), if star.is_some() { 170.0 } else { 260.0 }),
        ];
        let scale = (HEIGHT - 2.0 * MARGIN) / shares.iter().sum::<f64>();
        let mut top = MARGIN - 20.0;
        let [emblem, above, heading, question, quote, name, faces] = shares.map(|share| {
            top += share * scale;
            band(top - share * scale, share * scale)
        });

        self.ground(poster.cover.colour)?;
        self.emblem(
            poster.cover.emblem,
            GOLD,
            WIDTH / 2.0,
            emblem.top + emblem.height / 2.0,
            emblem.height * 0.94,
        )?;
        pen.write(&kicker.to_uppercase(), SANS, 32.0, GOLD, above);
        pen.write(title, SERIF, 104.0, INK, heading);
        pen.write(hook, SANS, 42.0, INK, question);
        if !words.is_empty() {
            pen.write(&words::quoted(words), SERIF, 52.0, GOLD, quote);
        }
        if let Some(star) = star {
            pen.write(&star.name, SERIF, 46.0, INK, name.part(0.0, 0.42));
            pen.write(&star.aside, SANS, 30.0, INK, name.part(0.42, 0.56));
        }
        self.cast(cast, star.as_ref(), faces)?;
        pen.write(credit, SANS, 24.0, GOLD, band(HEIGHT - MARGIN, 40.0));
        Some(())
    }

    fn ground(&self, colour: Colour) -> Option<()> {
        let Paint { hue, vivid, glow } = Paint::of(colour)?;
        let context = self.context;
        let light = context
            .create_radial_gradient(WIDTH * 0.88, 0.0, 0.0, WIDTH * 0.88, 0.0, HEIGHT)
            .ok()?;
        light.add_color_stop(0.0, &format!("hsl({hue} {vivid} {glow})")).ok()?;
        light.add_color_stop(1.0, &format!("hsl({hue} {vivid} 10%)")).ok()?;
        context.set_fill_style_canvas_gradient(&light);
        context.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
        context.set_stroke_style_str(GOLD);
        context.set_line_width(4.0);
        context.stroke_rect(28.0, 28.0, WIDTH - 56.0, HEIGHT - 56.0);
        Some(())
    }

    fn cast(&self, cast: &[Billed], star: Option<&Billed>, area: Area) -> Option<()> {
        let pen = Pen(self.context);
        let rows = Vec::from_iter(
            cast.chunks(cast.len().div_ceil(cast.len().div_ceil(MOST_IN_A_ROW).max(1)).max(1)),
        );
        let height = (area.height / rows.len() as f64).min(220.0);
        let top = area.top + (area.height - height * rows.len() as f64) / 2.0;
        for (row, people) in (0..).map(f64::from).zip(rows) {
            let width = (area.width / people.len() as f64).min(220.0);
            let left = area.middle - width * people.len() as f64 / 2.0;
            for (column, person) in (0..).map(f64::from).zip(people) {
                let place = Area {
                    middle: left + width * (column + 0.5),
                    top: top + height * row,
                    width: width - 10.0,
                    height,
                };
                let has_aside = cast.iter().any(|it| !it.aside.is_empty());
                let face = if has_aside { 0.5 } else { 0.68 };
                self.face(
                    person,
                    star.is_some_and(|star| star.look == person.look),
                    place.part(0.0, face),
                )?;
                pen.write(&person.name, SERIF, 32.0, INK, place.part(face, 0.24));
                pen.write(&person.aside, SANS, 24.0, INK, place.part(0.74, 0.26));
            }
        }
        Some(())
    }

    fn face(&self, person: &Billed, is_star: bool, area: Area) -> Option<()> {
        let Paint { hue, vivid, .. } = Paint::of(person.look.colour)?;
        let context = self.context;
        let radius = area.height.min(area.width) * 0.44;
        let centre = area.top + area.height / 2.0;
        context.begin_path();
        context.arc(area.middle, centre, radius, 0.0, TAU).ok()?;
        context.set_fill_style_str(&format!("hsl({hue} {vivid} 78%)"));
        context.fill();
        if is_star {
            context.set_line_width(9.0);
            context.stroke();
        }
        self.emblem(person.look.emblem, DARK_INK, area.middle, centre, radius * 1.36)
    }

    /// Centred on a point.
    fn emblem(&self, emblem: Emblem, colour: &str, x: f64, y: f64, size: f64) -> Option<()> {
        let id = format!(" id=\"{emblem}\"");
        let symbol = self.emblems.lines().find(|line| line.contains(&id)).unwrap_or_default();
        let scale = size / EMBLEM;
        self.context.set_fill_style_str(colour);
        self.context.set_transform(scale, 0.0, 0.0, scale, x - size / 2.0, y - size / 2.0).ok()?;
        for outline in symbol.split(" d=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            self.context.fill_with_path_2d(&Path2d::new_with_path_string(outline).ok()?);
        }
        self.context.reset_transform().ok()
    }
}

impl Paint {
    fn of(colour: Colour) -> Option<Self> {
        let probe = document().create_element("span").ok()?;
        probe.set_class_name(&format!("colour-{}", colour.id()));
        document().body()?.append_child(&probe).ok()?;
        let style = window().get_computed_style(&probe).ok().flatten();
        let [hue, vivid, glow] = ["--hue", "--vivid", "--glow"]
            .map(|name| style.as_ref()?.get_property_value(name).ok());
        probe.remove();
        Some(Self { hue: hue?, vivid: vivid?, glow: glow? })
    }
}

/// From margin to margin.
fn band(top: f64, height: f64) -> Area {
    Area { middle: WIDTH / 2.0, top, width: WIDTH - 2.0 * MARGIN, height }
}
