#pragma once

#include "core/fields/field_spec.h"

#include <QJsonValue>

/// The fields that hold colours, lines and other lists, from and to JSON.
namespace kamuro {

Result<Value> fromJson(const kind::Color& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::Colors& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::Changes& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::Curves& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::KeyList& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::Lines& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::Letters& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::TubeList& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::Place& kind, const QJsonValue& json);
Result<Value> fromJson(const kind::TimeList& kind, const QJsonValue& json);

QJsonValue toJson(Rgb color);
QJsonValue toJson(Vec3 place);
QJsonValue toJson(double seconds);
QJsonValue toJson(const ColorChange& change);
QJsonValue toJson(const CurvePoint& point);
QJsonValue toJson(const Contour& contour);
QJsonValue toJson(const Outline& outline);
QJsonValue toJson(const LifeCurves& curves);
QJsonValue toJson(const Tube& tube);
QJsonValue toJson(const Sliders& sliders);

} // namespace kamuro
